// The pack's names, which the core knows by their ids.
import type { Address } from "./abi";
import type { Core } from "./core";
import { nameListWords, type NameList } from "./records";

/** Every name in the pack. */
export type Content = Readonly<Record<NameList, readonly string[]>>;

function contentOf(names: (list: NameList) => string[]): Content {
  return Object.fromEntries(nameListWords.map((list) => [list, names(list)])) as Record<
    NameList,
    string[]
  >;
}

export const noContent = contentOf(() => []);

export class Names {
  content = noContent;
  /** Those that an item may have, each with the core's own copy of its name. */
  itemAttributes: { name: string; text: Address }[] = [];
  private firstPawn: Address = 0;

  constructor(private readonly core: Core) {}

  /** Reads them again if the client has come to another pack, whose names lie elsewhere. */
  refresh(): void {
    const firstPawn = this.textOf("pawns", 0);
    if (firstPawn === this.firstPawn) return;
    this.firstPawn = firstPawn;
    this.content = contentOf((list) => this.read(list));
    this.itemAttributes = this.content.attributes
      .map((name, id) => ({ name, text: this.textOf("attributes", id) }))
      .filter(({ name }) => name.startsWith("item."));
  }

  /** The name of the id in a field. */
  at(field: Address, list: NameList): string | undefined {
    return this.content[list][this.core.heap.uint32(field)];
  }

  private read(list: NameList): string[] {
    const names = [];
    for (let text; (text = this.textOf(list, names.length)) !== 0; ) {
      names.push(this.core.heap.characters(text));
    }
    return names;
  }

  private textOf(list: NameList, id: number): Address {
    return this.core.c.gasworks_get_name(this.core.client, nameListWords.indexOf(list), id);
  }
}
