/** Where a script's relative paths lead: the one place that can be written. */
export const SCRIPT_DIRECTORY = "/tmp";
