field-historia = Historia
hint-story = Vacía, se cuenta la del mago que hechizó a los guardianes
field-guardian = Guardián
field-guardianTorre = Guardián de la torre
field-saludo = Saludo
field-alAcertar = Lo que dice tras un acierto
field-alFallar = Lo que dice tras un fallo
field-despedida = Despedida
hint-guardian = Vacío, usa lo suyo
story = Anoche, { $name } detuvo el gran reloj de la Academia y hechizó a los guardianes de los reinos. Si nadie lo impide, ¡nunca volverá a sonar la campana del recreo!
    
    Solo las respuestas correctas rompen el hechizo. Libera a cada guardián y sube a la torre.
story-begin = ¡En marcha!
realm-begin = ¡Acepto el reto!
realm-replay = Repetir el reino
realm-rule-spell = Cada acierto debilita el hechizo.
realm-rule-stars = Sin fallos ganas las tres estrellas.
reward-points = +{ $count } puntos
reward-mana = +{ $count } de maná para tus poderes
reward-continue = Seguir el camino
tower-begin = Subir a la torre
tower-rule-timed = { $count ->
    [one] Responde 1 pregunta antes de { $time }.
   *[other] Responde { $count } preguntas en { $time } minutos.
}
tower-rule-untimed = { $count ->
    [one] Responde 1 pregunta.
   *[other] Responde { $count } preguntas, a tu ritmo.
}
tower-rule-lives = { $count ->
    [one] Tienes 1 vida. Los fallos se repasan al final.
   *[other] Tienes { $count } vidas. Los fallos se repasan al final.
}
tower-rule-freeze = Tiempo Extra congela el reloj 5 segundos.
tower-rule-pause = Si haces una pausa, la pregunta cambia.
streak-short = Racha { $count }
mana-short = Maná { $count }
ability-shield-short = Escudo
ability-recharge-short = Recarga
ability-double-short = Doble
ability-freeze-short = Tiempo
guardian-strength = Hechizo de { $name }: { $percent } %
guardian-first = A ver cómo empiezas…
guardian-last = Solo me queda una… ¡y es la mejor!
guardian-hit-1 = ¡Ay! Eso ha sido suerte.
guardian-hit-2 = ¿Otra vez? ¿Quién te enseñó?
guardian-hit-3 = Uf… el hechizo se afloja.
guardian-miss-1 = ¡Je, je! Esa tenía truco.
guardian-miss-2 = ¡Casi! Pero casi no me hace cosquillas.
guardian-miss-3 = Respira, que no me voy a ningún lado.
guardian-rematch = ¡Qué alegría verte! ¿Jugamos otra vez? Sin fallos te doy las tres estrellas.
guardian-rematch-perfect = Ya tienes mis tres estrellas, pero siempre hay tiempo para otra partida.
guardian-finish-first = Tienes un reto a medias. Termínalo y vuelve a jugar conmigo.
dragon-name = Brasa
dragon-greeting = ¡Grrr! Nadie cruza mi volcán. Mis preguntas queman más que la sopa de los lunes.
dragon-hit = ¡Cof, cof! Solo me sale humo.
dragon-farewell = ¡Qué fresquito! Ya no tengo el hechizo. Desde hoy, mi fuego es solo para hacer palomitas.
golem-name = Granito
golem-greeting = Alto ahí. Llevo mil años sin moverme de esta puerta, y hoy no pienso empezar.
golem-hit = ¡Crac! Ese ladrillo era mi favorito.
golem-farewell = Gracias. Me has quitado una tonelada de encima. Pasa: la puerta es tuya.
tree-name = Don Roble
tree-greeting = ¿Quién pisa mis raíces? Tengo más preguntas que hojas, y no me voy por las ramas.
tree-hit = ¡Mis manzanas! Se me están cayendo.
tree-farewell = Ah, vuelvo a oír a los pájaros. Que crezcas tanto como yo, pequeña semilla.
cloud-name = Reina Nimba
cloud-greeting = ¡Rayos y centellas! Hoy el pronóstico es lluvia de preguntas, y tú sin paraguas.
cloud-hit = ¡Que me evaporo!
cloud-farewell = Se acabó la tormenta. Te debo un arcoíris, y de los dobles.
sphinx-name = Duna
sphinx-greeting = Miau… digo, ¡alto! Nadie ha resuelto mis enigmas desde que las pirámides eran nuevas.
sphinx-hit = ¡Se me erizan los bigotes!
sphinx-farewell = Prrr… Lo has resuelto todo. Por fin podré dormir una siesta de cien años.
yeti-name = Copo
yeti-greeting = ¡Brrr! Mis preguntas dejan helado a cualquiera. ¿Trajiste bufanda?
yeti-hit = ¡Ay, que me derrito!
yeti-farewell = Qué calorcito en el corazón. Vuelve cuando quieras y te invito a un helado.
octopus-name = Capitana Tinta
octopus-greeting = ¡Al abordaje! Tengo un montón de brazos y una pregunta en cada uno.
octopus-hit = ¡Me has hecho un nudo en los brazos!
octopus-farewell = ¡Libre como las olas! Choca esos cinco… y estos, y estos, y estos.
bee-name = Reina Zumba
bee-greeting = ¡Bzzz! En mi pradera mando yo, y mis preguntas pican.
bee-hit = ¡Bzzz! Se me tuerce la corona.
bee-farewell = Vuelven a abrirse las flores. Eres más dulce que toda mi miel.
wizard-name = Tictac el Mago
wizard-greeting = Así que liberaste a mis guardianes. Pero en mi torre el tiempo es mío. ¡Tic, tac!
wizard-hit = ¡Se me ha saltado un muelle!
wizard-farewell = Yo solo quería que alguien jugara conmigo. ¡Que suene la campana!
