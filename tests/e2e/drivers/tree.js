/** Adds to a frame's description what tests look for in its tree: `controls`, `texts`, `focus` and `face`. */
export function withLists(description) {
  if (!description) return undefined;
  const seen = { ...description, board: description.board ?? undefined, controls: [], texts: [], focus: null };
  const visit = (node, group) => {
    const { role, label, value, state, rect, clip, since } = node;
    // An option's name has its group's before it, as in "Theme: Dark".
    const name = role === "radio" ? `${group}: ${label}` : label;
    if (state.focused) seen.focus = name;
    if (role === "text" || role === "heading") seen.texts.push({ name, rect, clip });
    if (CONTROLS.includes(role) && !state.disabled) {
      seen.controls.push({ name, role, value, rect, clip, age: description.now - since });
    }
    if (role !== "alert") node.children.forEach((child) => visit(child, name));
  };
  visit(description.tree);
  return { ...seen, tree: undefined, face: seen.controls.find(({ name }) => name === "New board")?.value };
}

const CONTROLS = ["button", "switch", "radio", "slider", "field", "board"];
