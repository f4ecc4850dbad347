// The cards' images.

const RETRY = 1500; // ms

let address = "";
/** @type {Set<string>} */
const fetched = new Set();

/** @param {string} given */
export function findPicturesAt(given) {
  address = given;
}

/**
 * @param {string} card
 * @param {boolean} [large]
 */
function urlOf(card, large) {
  return `${address}/${large ? "large" : "small"}/${encodeURIComponent(card)}`;
}

/**
 * @param {HTMLImageElement} image
 * @param {string | null | undefined} card
 * @param {boolean} [large]
 */
export function showPicture(image, card, large) {
  const url = card ? urlOf(card, large) : "";
  if (url === (image.dataset.url ?? "")) return;
  image.dataset.url = url;
  // Else the last card would stay up, under the new one's name, until this has come.
  image.removeAttribute("src");
  const standIn = card && large && fetched.has(urlOf(card));
  image.style.backgroundImage = standIn ? `url("${urlOf(card)}")` : "";
  image.onerror = () => setTimeout(() => image.dataset.url === url && load(image, url), RETRY);
  if (url) load(image, url);
}

/**
 * Fetches large cards that are likely to be looked at, once those in sight have come.
 * @param {string[]} cards
 */
export async function prefetch(cards) {
  const urls = cards.map((card) => urlOf(card, true)).filter((url) => !fetched.has(url));
  if (!urls.length) return;
  const inSight = [...document.images].filter((image) => image.src && image.offsetWidth);
  await Promise.allSettled(inSight.map((image) => image.decode()));
  for (const url of urls) {
    if (!fetched.has(url)) load(Object.assign(new Image(), { fetchPriority: "low" }), url);
  }
}

/**
 * @param {HTMLImageElement} image
 * @param {string} url
 */
function load(image, url) {
  fetched.add(url);
  image.src = url;
}
