/** Each file of a package is named `/node_modules/<package>@<version>/<path>`. No module of the user's starts with `/`. */
export const packagesRoot = "/node_modules/";

export const isPackageFile = (name: string): boolean => name[0] === "/";

/** The package that a specifier names. */
export const packageOf = (specifier: string): string => specifier.split("/", specifier[0] === "@" ? 2 : 1).join("/");

/** The package that a file belongs to. */
export const ownerOf = (name: string): string => packageOf(name.slice(packagesRoot.length)).replace(/(?!^)@.*/, "");
