/** From a frame to its host. Learning platforms that follow LTI's convention resize a frame on this. */
export const HEIGHT = "lti.frameResize";
/** From a host whose script started after the frame had reported. */
export const ASK_HEIGHT = "palimpsest.askHeight";
