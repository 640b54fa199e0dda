/**
 * The sandbox's filter on system calls: a seccomp program, in classic BPF, which bubblewrap loads. It refuses the
 * parts of the kernel that no coursework needs, and lets the rest through, so that it breaks no language of a spec's.
 * ptrace stays, since LeakSanitizer stops threads with it, and so does personality, which fixes addresses.
 */
import { constants } from "node:os";

/** A call's number on x86-64, i386, arm64 and arm, from the kernel's headers. 0 is for one that is absent there. */
type Numbers = readonly [x64: number, ia32: number, arm64: number, arm: number];

function everywhere(number: number): Numbers {
  return [number, number, number, number];
}

const FORBIDDEN: Readonly<Record<string, Numbers>> = {
  unshare: [272, 310, 97, 337],
  setns: [308, 346, 268, 375],
  mount: [165, 21, 40, 21],
  umount: [0, 22, 0, 0],
  umount2: [166, 52, 39, 52],
  pivot_root: [155, 217, 41, 218],
  chroot: [161, 61, 51, 61],
  open_tree: everywhere(428),
  move_mount: everywhere(429),
  fsopen: everywhere(430),
  fsconfig: everywhere(431),
  fsmount: everywhere(432),
  fspick: everywhere(433),
  mount_setattr: everywhere(442),
  open_by_handle_at: [304, 342, 265, 371],
  fanotify_init: [300, 338, 262, 367],
  quotactl: [179, 131, 60, 131],
  quotactl_fd: everywhere(443),
  bpf: [321, 357, 280, 386],
  perf_event_open: [298, 336, 241, 364],
  userfaultfd: [323, 374, 282, 388],
  add_key: [248, 286, 217, 309],
  request_key: [249, 287, 218, 310],
  keyctl: [250, 288, 219, 311],
  modify_ldt: [154, 123, 0, 0],
  iopl: [172, 110, 0, 0],
  ioperm: [173, 101, 0, 0],
  uselib: [134, 86, 0, 86],
  move_pages: [279, 317, 239, 344],
  migrate_pages: [256, 294, 238, 400],
  init_module: [175, 128, 105, 128],
  finit_module: [313, 350, 273, 379],
  delete_module: [176, 129, 106, 129],
  kexec_load: [246, 283, 104, 347],
  kexec_file_load: [320, 0, 294, 401],
  reboot: [169, 88, 142, 88],
  swapon: [167, 87, 224, 87],
  swapoff: [168, 115, 225, 115],
  acct: [163, 51, 89, 51],
  syslog: [103, 103, 116, 103],
};

/** These seem not to exist, so that libraries fall back on older calls. A filter cannot read clone3's flags. */
const MISSING: Readonly<Record<string, Numbers>> = {
  clone3: everywhere(435),
  io_uring_setup: everywhere(425),
  io_uring_enter: everywhere(426),
  io_uring_register: everywhere(427),
  vmsplice: [278, 316, 75, 343],
};

const CLONE: Numbers = [56, 120, 220, 120];
const IOCTL: Numbers = [16, 54, 29, 54];
const SOCKET: Numbers = [41, 359, 198, 281];
const SOCKETCALL: Numbers = [0, 102, 0, 0];

/** Courses in assembly run 32-bit programs, which have numbers of their own. */
const INTERFACES: Readonly<Record<string, readonly { readonly audit: number; readonly column: 0 | 1 | 2 | 3 }[]>> = {
  x64: [
    { audit: 0xc000003e, column: 0 },
    { audit: 0x40000003, column: 1 },
  ],
  arm64: [
    { audit: 0xc00000b7, column: 2 },
    { audit: 0x40000028, column: 3 },
  ],
};

const X32_CALLS = 0x40000000;
const NEW_NAMESPACES = 0x7e020000;
/** TIOCSTI and TIOCLINUX, which type on a terminal. */
const TYPING = [0x5412, 0x541c];
/** AF_UNIX, AF_INET and AF_INET6. */
const PLAIN_FAMILIES = [1, 2, 10];
const AF_NETLINK = 16;
/** It lists the network's interfaces. */
const NETLINK_ROUTE = 0;
const SYS_SOCKET = 1;

const OPCODES = { load: 0x20, equal: 0x15, atLeast: 0x35, anyBit: 0x45, give: 0x06 };
/** Offsets in the kernel's seccomp_data. Of an argument, it is the low half. */
const FIELDS = { call: 0, architecture: 4, first: 16, second: 24, third: 32 };
const FAILS_WITH = 0x50000;
const VERDICTS = {
  allow: 0x7fff0000,
  forbid: FAILS_WITH | constants.errno.EPERM,
  missing: FAILS_WITH | constants.errno.ENOSYS,
  noFamily: FAILS_WITH | constants.errno.EAFNOSUPPORT,
};
const INSTRUCTION_BYTES = 8;

/** A test jumps to the label `yes` or `no`, or else goes on. A string is a label. */
type Line = string | { readonly opcode: number; readonly value: number; readonly yes?: string; readonly no?: string };

function load(field: keyof typeof FIELDS): Line {
  return { opcode: OPCODES.load, value: FIELDS[field] };
}

function ifEqual(value: number, yes: string, no?: string): Line {
  return { opcode: OPCODES.equal, value, yes, no };
}

function callsOf(column: 0 | 1 | 2 | 3): Line[] {
  const sendTo = (label: string, ...calls: Numbers[]): Line[] =>
    calls.flatMap((numbers) => (numbers[column] === 0 ? [] : ifEqual(numbers[column], label)));
  return [
    load("call"),
    ...sendTo("forbid", ...Object.values(FORBIDDEN)),
    ...sendTo("missing", ...Object.values(MISSING)),
    ...sendTo("clone", CLONE),
    ...sendTo("ioctl", IOCTL),
    ...sendTo("socket", SOCKET),
    ...sendTo("socketcall", SOCKETCALL),
    { opcode: OPCODES.atLeast, value: X32_CALLS, yes: "missing", no: "allow" },
  ];
}

const ARGUMENTS: readonly Line[] = [
  "clone",
  load("first"),
  { opcode: OPCODES.anyBit, value: NEW_NAMESPACES, yes: "forbid", no: "allow" },
  "ioctl",
  load("second"),
  ...TYPING.map((request) => ifEqual(request, "forbid", request === TYPING.at(-1) ? "allow" : undefined)),
  "socket",
  load("first"),
  ...PLAIN_FAMILIES.map((family) => ifEqual(family, "allow")),
  { opcode: OPCODES.equal, value: AF_NETLINK, no: "noFamily" },
  load("third"),
  ifEqual(NETLINK_ROUTE, "allow", "noFamily"),
  // Its family lies in memory, which a filter cannot read.
  "socketcall",
  load("first"),
  ifEqual(SYS_SOCKET, "noFamily", "allow"),
];

function assembled(lines: readonly Line[]): Buffer {
  const labels = new Map<string, number>();
  const instructions: Exclude<Line, string>[] = [];
  for (const line of lines) {
    if (typeof line === "string") labels.set(line, instructions.length);
    else instructions.push(line);
  }
  const program = Buffer.alloc(instructions.length * INSTRUCTION_BYTES);
  for (const [at, { opcode, value, yes, no }] of instructions.entries()) {
    const stepsTo = (label?: string): number => (label === undefined ? 0 : (labels.get(label) ?? 0) - at - 1);
    let offset = program.writeUInt16LE(opcode, at * INSTRUCTION_BYTES);
    for (const label of [yes, no]) offset = program.writeUInt8(stepsTo(label), offset);
    program.writeUInt32LE(value, offset);
  }
  return program;
}

/** Undefined on a processor whose numbers are not known. */
export function filterFor(processor: string): Buffer | undefined {
  const interfaces = INTERFACES[processor];
  if (interfaces === undefined) return undefined;
  return assembled([
    load("architecture"),
    ...interfaces.map(({ audit }) => ifEqual(audit, `calls of ${audit}`)),
    { opcode: OPCODES.give, value: VERDICTS.missing },
    ...interfaces.flatMap(({ audit, column }) => [`calls of ${audit}`, ...callsOf(column)]),
    ...ARGUMENTS,
    ...Object.entries(VERDICTS).flatMap(([label, value]) => [label, { opcode: OPCODES.give, value }]),
  ]);
}
