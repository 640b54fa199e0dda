/** What a spec needs to drive a program that has a window. */
export {};
