field-historia = Story
hint-story = Left empty, it tells of the wizard who bewitched the guardians
field-guardian = Guardian
field-guardianTorre = Guardian of the tower
field-saludo = Greeting
field-alAcertar = What it says after a right answer
field-alFallar = What it says after a wrong answer
field-despedida = Farewell
hint-guardian = Left empty, it uses its own
story = Last night, { $name } stopped the Academy's great clock and put a spell on the guardians of the realms. Unless someone does something, the bell for break will never ring again!
    
    Only right answers break the spell. Free each guardian, and climb the tower.
story-begin = Off we go!
realm-begin = I'm ready!
realm-replay = Play it again
realm-rule-spell = Each right answer weakens the spell.
realm-rule-stars = With no misses you win all three stars.
reward-points = +{ $count } points
reward-mana = +{ $count } mana for your powers
reward-continue = Go on
tower-begin = Climb the tower
tower-rule-timed = { $count ->
    [one] Answer 1 question within { $time }.
   *[other] Answer { $count } questions in { $time } minutes.
}
tower-rule-untimed = { $count ->
    [one] Answer 1 question.
   *[other] Answer { $count } questions, at your own pace.
}
tower-rule-lives = { $count ->
    [one] You have 1 life. Misses are reviewed at the end.
   *[other] You have { $count } lives. Misses are reviewed at the end.
}
tower-rule-freeze = Extra Time freezes the clock for 5 seconds.
tower-rule-pause = If you pause, the question changes.
streak-short = Streak { $count }
mana-short = Mana { $count }
ability-shield-short = Shield
ability-recharge-short = Recharge
ability-double-short = Double
ability-freeze-short = Time
guardian-strength = Spell on { $name }: { $percent }%
guardian-first = Let's see how you start…
guardian-last = I have just one left… and it's my best!
guardian-hit-1 = Ow! That was just luck.
guardian-hit-2 = Again? Who taught you that?
guardian-hit-3 = Oof… the spell is slipping.
guardian-miss-1 = Heh heh! That was a tricky one.
guardian-miss-2 = Close! But close doesn't even tickle.
guardian-miss-3 = Take a breath. I'm not going anywhere.
guardian-rematch = Good to see you! Shall we play again? With no misses I'll give you all three stars.
guardian-rematch-perfect = You have my three stars already, but there is always time for another game.
guardian-finish-first = You have a challenge half done. Finish it, and come back to play with me.
dragon-name = Ember
dragon-greeting = Grrr! Nobody crosses my volcano. My questions burn hotter than Monday's soup.
dragon-hit = Cough, cough! Nothing but smoke.
dragon-farewell = How nice and cool! The spell is gone. From now on my fire is just for popcorn.
golem-name = Boulder
golem-greeting = Halt. I have not moved from this gate in a thousand years, and I won't start today.
golem-hit = Crack! That was my favourite brick.
golem-farewell = Thank you. That is a tonne off my shoulders. Go through: the gate is yours.
tree-name = Old Oak
tree-greeting = Who is treading on my roots? I have more questions than leaves, and my bark is fierce.
tree-hit = My apples! They are falling off.
tree-farewell = Ah, I can hear the birds again. May you grow as tall as me, little seed.
cloud-name = Queen Nimba
cloud-greeting = Thunder and lightning! Today's forecast is a downpour of questions, and you have no umbrella.
cloud-hit = I'm evaporating!
cloud-farewell = The storm is over. I owe you a rainbow, and a double one at that.
sphinx-name = Dune
sphinx-greeting = Miaow… I mean, halt! Nobody has solved my riddles since the pyramids were new.
sphinx-hit = My whiskers are standing on end!
sphinx-farewell = Purr… You solved them all. At last I can take a hundred-year nap.
yeti-name = Flurry
yeti-greeting = Brrr! My questions stop everyone cold. Did you bring a scarf?
yeti-hit = Help, I'm melting!
yeti-farewell = My heart feels all warm. Come back any time, and the ice cream is on me.
octopus-name = Captain Ink
octopus-greeting = All hands on deck! I have plenty of arms, and a question in each.
octopus-hit = You have tied my arms in a knot!
octopus-farewell = Free as the waves! High five… and five more, and five more.
bee-name = Queen Buzz
bee-greeting = Bzzz! I rule this meadow, and my questions sting.
bee-hit = Bzzz! My crown is slipping.
bee-farewell = The flowers are opening again. You are sweeter than all my honey.
wizard-name = Ticktock the Wizard
wizard-greeting = So you freed my guardians. But in my tower, time is mine. Tick, tock!
wizard-hit = There goes one of my springs!
wizard-farewell = I only wanted someone to play with. Let the bell ring!
