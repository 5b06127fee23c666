/** `guest/main.ts` as one expression. The build puts the bundle in place of this file. */
export declare const guestSource: string;
