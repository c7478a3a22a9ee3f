// Dates and waiting times, as people write them.

/** @import { Words } from "./index.js" */

/** The time at which a date such as 2030-01-31 begins for the player. @param {string} date */
export const midnightOf = (date) => Date.parse(`${date}T00:00`);

/** Such as "31 January". @param {Words} words @param {number} time */
export const formatDay = ({ locale }, time) =>
  new Date(time).toLocaleDateString(locale, { day: "numeric", month: "long" });

/** Such as "31 January at 14:05". @param {Words} words @param {number} time */
export const formatMoment = ({ locale }, time) =>
  new Date(time).toLocaleString(locale, {
    day: "numeric",
    month: "long",
    hour: "numeric",
    minute: "2-digit",
  });

/** Such as "3 hours ago". @param {Words} words @param {number} time */
export function formatAgo({ locale }, time) {
  const minutes = Math.floor((Date.now() - time) / 60_000);
  const format = new Intl.RelativeTimeFormat(locale, { numeric: "auto" });
  if (minutes < 1) return format.format(0, "second");
  if (minutes < 60) return format.format(-minutes, "minute");
  const hours = Math.floor(minutes / 60);
  return hours < 24 ? format.format(-hours, "hour") : format.format(-Math.floor(hours / 24), "day");
}
