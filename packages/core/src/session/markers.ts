/** How the text starts that stands in the view for hidden content. It is a stored format, and any plugin may meet it. */
export const PLACEHOLDER_START = '[tool context offloaded — '
export const FOLD_START = '[folded'
