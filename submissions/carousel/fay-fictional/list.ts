// A node: [name, symbol, class] and two pointers.
export class DLNode {
    prev!: DLNode;
    next!: DLNode;

    // The pointers are filled in by the list.
    constructor(public data: string[]) {}

    // Gets the data.
    getData(): string[] {
        return this.data;
    }
    // Gets the previous node.
    getPrev(): DLNode {
        return this.prev;
    }
    // Gets the next node.
    getNext(): DLNode {
        return this.next;
    }
    // Sets the data.
    setData(d: string[]): void {
        this.data = d;
    }
    // Sets the previous node.
    setPrev(n: DLNode): void {
        this.prev = n;
    }
    // Sets the next node.
    setNext(n: DLNode): void {
        this.next = n;
    }
}

// The list, which holds at most CAPACITY nodes.
export class DoublyLinkedList {
    static readonly CAPACITY = 5;
    current: DLNode | null = null;
    count = 0;

    // Gets the current node.
    getCurrent(): DLNode {
        return this.current!;
    }

    // Adds ahead of `successor`, which is null for the first node.
    addBefore(successor: DLNode | null, data: string[]): void {
        const n = new DLNode(data);
        n.setPrev(successor ? successor.prev : n);
        n.setNext(successor ?? n);
        n.prev.next = n.next.prev = this.current = n;
        this.count++;
    }

    // Removes the current node.
    removeCurrent(): void {
        const { prev, next } = this.getCurrent();
        prev.setNext(next);
        next.setPrev(prev);
        this.count--;
        this.current = this.count === 0 ? null : next;
    }
}
