/**
 * @param {string | File | undefined} source
 * @returns {source is File & {type: `image/${string}`}}
 */
export const isPicture = (source) => source instanceof File && source.type.startsWith("image/");

/**
 * What a paste or a drop brings. A spreadsheet adds a picture to the text of its cells, and a file manager adds text to
 * a file, so a picture comes last and any other file first.
 *
 * @param {DataTransfer | null} data
 * @returns {string | File | undefined}
 */
export function broughtBy(data) {
  const file = data?.files[0];
  return file && !isPicture(file) ? file : data?.getData("text/plain") || file;
}
