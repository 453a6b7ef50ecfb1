// The types by which each message's id and slots are checked.

/** For each English file, its ids and the arguments that each takes. The build fills it in: see scripts/site/languages.js. */
// biome-ignore lint/suspicious/noEmptyInterface: only an interface can be added to from another file
export interface Files {}

type MessagesOf<File> = File extends keyof Files ? Files[File] : unknown;

/** The page can always use the board's messages and its own main ones. */
type Known<File> = MessagesOf<File> & MessagesOf<"board"> & (File extends "board" ? unknown : MessagesOf<"main">);

/** Gives the message with this id, or `id.attribute`, with its slots filled. */
export type Translate<File extends string> = <Id extends keyof Known<File> & string>(
  id: Id,
  ...slots: Extract<Known<File>[Id], unknown[]>
) => string;
