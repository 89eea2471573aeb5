/** What a marker has typed and not yet saved. It stays with its submission, whatever is drawn or opened meanwhile. */
const drafts = new Map();

export const draftsOf = id => drafts.get(id) ?? drafts.set(id, new Map()).get(id);

export const hasDrafts = id => [...draftsOf(id).values()].some(Boolean);

export const anyDrafts = () => [...drafts.keys()].some(hasDrafts);
