/** One link of the chain. */
interface ListNode<T> {
  item: T;
  next: ListNode<T> | null;
}

/** A singly linked list that also knows its last node and its size. */
export class List<T> {
  private first: ListNode<T> | null = null;
  private last: ListNode<T> | null = null;
  private size = 0;

  /** Returns the number of items. */
  getSize(): number {
    return this.size;
  }

  /** Returns the first item. Throws if the list is empty. */
  getFirst(): T {
    if (this.first === null) {
      throw new RangeError("an empty list has no first item");
    }
    return this.first.item;
  }

  /** Returns the last item. Throws if the list is empty. */
  getLast(): T {
    if (this.last === null) {
      throw new RangeError("an empty list has no last item");
    }
    return this.last.item;
  }

  /** Adds `item` at the end. */
  append(item: T): void {
    const added: ListNode<T> = { item, next: null };
    if (this.last === null) {
      this.first = added;
    } else {
      this.last.next = added;
    }
    this.last = added;
    this.size++;
  }

  /** Adds `item` at the front. */
  prepend(item: T): void {
    this.first = { item, next: this.first };
    if (this.last === null) {
      this.last = this.first;
    }
    this.size++;
  }

  // add who behind leader
  insertAfter(leader: T, who: T): boolean {
let spot = this.first;
        for (;;) {
   if (!spot) {
              return false;
   }
           if (spot.item === leader) {
     break;
           }
  spot = spot.next;
        }
   if (spot === this.last) {
   this.append(who);
         } else {
             spot.next = { next: spot.next, item: who };
     ++this.size;
   }
return true;
  }

      // add who in front of follower
      insertBefore(follower: T, who: T): boolean {
  if (!this.first) {
  return false;
        } else if (this.first.item === follower) {
     this.prepend(who);
             return true;
  }
         for (let spot = this.first; spot.next; spot = spot.next) {
    if (spot.next.item !== follower) {
    continue;
          }
 ++this.size;
            spot.next = { next: spot.next, item: who };
     return true;
         }
   return false;
  }

  // the line as text
  toString(): string {
          let shown = "";
  for (let spot = this.first; spot; spot = spot.next) {
  shown = shown.concat("=", String(spot.item));
       }
 return shown;
      }
}
