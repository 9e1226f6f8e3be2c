// Keeps an invisible element over each thing on the canvas, for screen readers and for the phone's own keyboard.

/* exported pageMirror */
const pageMirror = (() => {
  const container = /** @type {HTMLElement} */ (document.getElementById("mirror"));
  /** @type {Map<string, HTMLElement>} */
  const elements = new Map();

  /** @type {(id: string) => HTMLElement} */
  const createTextBox = (id) => {
    const box = document.createElement("input");
    box.type = "text";
    box.spellcheck = false;
    box.enterKeyHint = "done";
    // A keyboard that corrects would answer a spelling question for the student.
    for (const help of ["autocomplete", "autocorrect", "autocapitalize"]) {
      box.setAttribute(help, "off");
    }
    box.addEventListener("focus", () => pageWindow.send("focus", id));
    box.addEventListener("input", () => pageWindow.send("type", id, box.value));
    box.addEventListener("keydown", (event) => {
      if (event.key === "Enter" && !event.isComposing) {
        pageWindow.send("focus", id);
        pageWindow.send("enter");
        pageWindow.canvas().focus();
      }
    });
    return box;
  };

  /** @type {(id: string) => HTMLElement} */
  const createSlider = (id) => {
    const slider = Object.assign(document.createElement("input"), { type: "range", max: "1", step: "0.01" });
    slider.addEventListener("input", () => {
      pageWindow.send(slider.valueAsNumber > Number(slider.dataset.value) ? "increment" : "decrement", id);
    });
    return slider;
  };

  /** @type {(node: MirrorNode) => HTMLElement} */
  const create = (node) => {
    switch (node.role) {
      case "textbox":
        return createTextBox(node.id);
      case "slider":
        return createSlider(node.id);
      case "button":
        return Object.assign(document.createElement("button"), { onclick: () => pageWindow.send("click", node.id) });
      case "img":
        return Object.assign(document.createElement("div"), { role: "img" });
      case "text":
        return document.createElement("div");
    }
  };

  /** @type {(element: HTMLElement, name: string, value: string | null) => void} */
  const setAttribute = (element, name, value) => {
    if (value === null) {
      element.removeAttribute(name);
    } else if (element.getAttribute(name) !== value) {
      element.setAttribute(name, value);
    }
  };

  /** @type {(element: HTMLElement, node: MirrorNode) => void} */
  const describe = (element, node) => {
    const [left, top, width, height] = node.bounds;
    setAttribute(element, "style", `left:${left}px;top:${top}px;width:${width}px;height:${height}px`);
    setAttribute(element, "id", `node-${node.id}`);
    setAttribute(element, "aria-label", node.role === "text" ? null : node.name);
    setAttribute(element, "aria-disabled", node.isDisabled ? "true" : null);
    setAttribute(element, "aria-pressed", node.isPressed === null ? null : String(node.isPressed));
    // Tab belongs to the canvas, which moves its own focus.
    setAttribute(element, "tabindex", node.role === "text" ? null : "-1");
    if (node.role === "text" && element.textContent !== node.name) {
      element.textContent = node.name;
    }
    if (element instanceof HTMLInputElement) {
      element.dataset.value = node.value;
      if (element !== document.activeElement || node.role === "slider") {
        element.value = node.value;
      }
    }
  };

  return {
    /** @type {(json: string) => void} */
    update(json) {
      /** @type {MirrorNode[]} */
      const nodes = JSON.parse(json);
      /** @type {(node: MirrorNode) => string} */
      const keyOf = (node) => node.role + node.id;
      const keys = new Set(nodes.map(keyOf));
      for (const [key, element] of elements) {
        if (!keys.has(key)) {
          // The keyboard would otherwise be left with nothing. The player is in the middle of a frame, so this waits.
          if (element === document.activeElement) {
            setTimeout(() => pageWindow.canvas().focus());
          }
          element.remove();
          elements.delete(key);
        }
      }
      nodes.forEach((node, index) => {
        const element = elements.get(keyOf(node)) ?? create(node);
        elements.set(keyOf(node), element);
        describe(element, node);
        // Moving an element would take the focus from it, and close the phone's keyboard.
        if (container.children[index] !== element && element !== document.activeElement) {
          container.insertBefore(element, container.children[index] ?? null);
        }
      });
      const focused = nodes.find((node) => node.hasFocus);
      setAttribute(pageWindow.canvas(), "aria-activedescendant", focused ? `node-${focused.id}` : null);
    },
  };
})();
