/** The bytes that runtime/snapshot.cpp copies out of a running program. */
import { POINTER_BYTES } from "./debug-types.ts";

export interface MemoryDump {
  /** `Class<item type>`, as the root was made. */
  readonly type: string;
  readonly root: number;
  /** Where the program's static variables lie. */
  readonly statics: readonly [from: number, to: number];
  readonly truncated: boolean;
  readonly blocks: readonly (readonly [number: number, address: number, hexadecimal: string])[];
}

export interface Block {
  readonly number: number;
  readonly start: number;
  readonly bytes: Buffer;
}

export class Memory {
  private readonly blocks: readonly Block[];

  constructor({ blocks }: Pick<MemoryDump, "blocks">) {
    this.blocks = blocks
      .map(([number, start, text]) => ({ number, start, bytes: Buffer.from(text, "hex") }))
      .sort((a, b) => a.start - b.start);
  }

  blockAt(address: number): Block | undefined {
    let [low, high] = [0, this.blocks.length];
    while (high - low > 1) {
      const middle = (low + high) >> 1;
      if ((this.blocks[middle]?.start ?? 0) <= address) low = middle;
      else high = middle;
    }
    const block = this.blocks[low];
    return block && address >= block.start && address < block.start + block.bytes.length ? block : undefined;
  }

  /** Fewer than `size` where the block ends first, and none outside any live block. */
  bytes(address: number, size = Number.POSITIVE_INFINITY): Buffer {
    const block = this.blockAt(address);
    return block?.bytes.subarray(address - block.start, address - block.start + size) ?? Buffer.alloc(0);
  }

  unsigned(address: number, size: number): bigint {
    return this.bytes(address, size).reduceRight((sum, byte) => (sum << 8n) | BigInt(byte), 0n);
  }

  /** A pointer or a size. */
  word(address: number): number {
    const bytes = this.bytes(address, POINTER_BYTES);
    return bytes.length === POINTER_BYTES ? Number(bytes.readBigUInt64LE()) : 0;
  }
}
