// A table being arranged: which card lies in which pile. It knows no rule; the server judges it.

/**
 * One physical card, since several may look alike.
 * @typedef {{card: string, held: HTMLElement | null}} Piece `held` is its place in the hand, if it came from there
 */

export class Draft {
  /** @type {Piece[][]} */
  melds = [];
  /** @type {Piece[][][]} */
  #earlier = [];

  /** @param {string[][]} laid the melds on the table @param {Piece[]} hand */
  constructor(laid, hand) {
    this.melds = laid.map((cards) => cards.map((card) => ({ card, held: null })));
    this.laid = this.melds.flat();
    this.hand = hand;
  }

  get changed() {
    return this.#earlier.length > 0;
  }

  get cards() {
    return this.melds.map((meld) => meld.map((piece) => piece.card));
  }

  /** @param {Piece} piece */
  has(piece) {
    return this.melds.some((meld) => meld.includes(piece));
  }

  /** @param {Piece[][]} melds */
  #become(melds) {
    this.#earlier.push(this.melds);
    this.melds = melds.filter((meld) => meld.length);
  }

  /**
   * @param {Piece[]} pieces
   * @param {number | null} to a meld's place; one past the last for a new meld; null for the hand
   */
  move(pieces, to) {
    const melds = [...this.melds, []].map((meld) => meld.filter((piece) => !pieces.includes(piece)));
    if (to !== null) melds[to].push(...pieces);
    this.#become(melds);
  }

  /** Lay the cards out as given, using those on the table before any in the hand. @param {string[][]} melds */
  arrange(melds) {
    const spare = [...this.laid, ...this.hand];
    /** @param {string} card */
    const take = (card) =>
      spare.splice(
        spare.findIndex((piece) => piece.card === card),
        1,
      );
    this.#become(melds.map((meld) => meld.flatMap(take)));
  }

  /** Put each meld's cards in the order given. @param {string[][]} orders */
  sort(orders) {
    this.melds.forEach((meld, place) => {
      meld.sort((a, b) => orders[place].indexOf(a.card) - orders[place].indexOf(b.card));
    });
  }

  undo() {
    this.melds = this.#earlier.pop() ?? this.melds;
  }
}
