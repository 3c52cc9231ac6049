// Where Firefox keeps something for itself, no feature tells of it.

export const IS_FIREFOX = navigator.userAgent.includes("Firefox/");
