import { defineCases } from "../../case/case.ts";
import { programAfter } from "./preamble.ts";

const program = programAfter(`const net = await import('node:net');
  const list = new net.BlockList();`);

export const net = defineCases("node/net", [
  {
    name: "isIP tells IPv4 in its one strict form",
    code: program`
      return ['192.0.2.1', '0.0.0.0', '01.2.3.4', '1.2.3', '256.1.1.1', '1.2.3.4.5', '1.2.3.4\n', ' 1.2.3.4', '0x1.2.3.4'].map(net.isIP)`,
  },
  {
    name: "isIP tells IPv6 with and without a gap",
    code: program`
      return ['::', '::1', '1::', '1:2:3:4:5:6:7:8', '1:2:3:4:5:6:7::', '::2:3:4:5:6:7:8', 'ABCD::ef'].map(net.isIP)`,
  },
  {
    name: "isIP refuses malformed IPv6",
    code: program`
      return ['1::2::3', ':::', '1:2:3:4:5:6:7:8:9', '1:2:3:4:5:6:7', '12345::', ':1', '1:', 'g::', '[::1]', '1:2:3:4::5:6:7:8'].map(net.isIP)`,
  },
  {
    name: "an IPv6 address may end in an IPv4 one",
    code: program`
      return ['::ffff:1.2.3.4', '1:2:3:4:5:6:1.2.3.4', '::1.2.3', '1.2.3.4::', '1:2:3:4:5:6:7:1.2.3.4'].map(net.isIPv6)`,
  },
  {
    name: "an IPv6 address may have a zone",
    code: program`return ['fe80::1%eth0', 'fe80::1%', 'fe80::1%a b', '1.2.3.4%eth0'].map(net.isIP)`,
  },
  {
    name: "isIP turns its argument into text",
    code: program`
      return [null, undefined, 5, ['1.2.3.4'], { toString: () => '::1' }].map((value) => [net.isIP(value), net.isIPv4(value)])`,
  },
  {
    name: "a block list has single addresses",
    code: program`
      return each(() => list.addAddress('192.0.2.1'),
        () => list.addAddress('0::1', 'ipv6'),
        () => [list.check('192.0.2.1'), list.check('192.0.2.2'), list.check('::1', 'ipv6'), list.check('::1')])`,
  },
  {
    name: "a range includes both of its ends",
    code: program`
      return each(() => list.addRange('192.0.2.1', '192.0.2.9'),
        () => [0, 1, 9, 10].map((last) => list.check('192.0.2.' + last)))`,
  },
  {
    name: "a subnet ignores its address's host bits",
    code: program`
      return each(() => list.addSubnet('198.51.100.77', 25),
        () => [0, 127, 128].map((last) => list.check('198.51.100.' + last)))`,
  },
  {
    name: "an IPv6 subnet",
    code: program`
      return each(() => list.addSubnet('2001:db8::', 32, 'ipv6'),
        () => ['2001:DB8:1::', '2001:db9::'].map((address) => list.check(address, 'ipv6')))`,
  },
  {
    name: "a mapped address meets IPv4 rules",
    code: program`
      return each(() => list.addSubnet('192.0.2.0', 24),
        () => ['::ffff:192.0.2.5', '::ffff:c000:205', '::192.0.2.5'].map((address) => list.check(address, 'ipv6')))`,
  },
  {
    name: "an IPv4 address meets no IPv6 rule",
    code: program`return each(() => list.addSubnet('::', 0, 'ipv6'), () => list.check('192.0.2.1'))`,
  },
  {
    name: "rules are listed as they were added",
    code: program`
      return each(() => list.addAddress('192.0.2.1'),
        () => list.addRange('::5', '::9', 'ipv6'),
        () => list.addSubnet('192.0.0.0', 8),
        async () => [list.rules, JSON.stringify(list), (await import('node:util')).inspect(list)])`,
  },
  {
    name: "rules are read back from a list and not from text",
    code: program`
      return each(() => list.fromJSON(['Subnet: IPv4 192.0.0.0/8', 'Range: IPv6 ::1-::2', 'Address: IPv4 192.0.2.2', 'x']),
        () => list.fromJSON('["Address: IPv4 192.0.2.3"]'),
        () => list.toJSON(),
        () => list.fromJSON(5),
        () => list.fromJSON('{'))`,
  },
  {
    name: "a bad rule is refused",
    code: program`
      return each(() => list.addAddress('x'),
        () => list.addAddress('::1', 'ipv5'),
        () => list.addSubnet('192.0.0.0', 33),
        () => list.addRange('192.0.2.2', '192.0.2.1'),
        () => list.addAddress(5))`,
  },
  {
    name: "a malformed address is not blocked",
    code: program`
      return each(() => list.addSubnet('0.0.0.0', 0),
        () => [list.check('x'), net.BlockList.isBlockList(list), net.BlockList.isBlockList({})])`,
  },
  {
    name: "a socket address has defaults for each family",
    code: program`
      return [new net.SocketAddress(), new net.SocketAddress({ family: 'IPv6', port: '80' })].map((each) => [each.address, each.port, each.family, each.flowlabel, each.toJSON()])`,
  },
  {
    name: "a socket address is parsed from text",
    code: program`
      return ['[::1]:81', '192.0.2.1', '192.0.2.1:8080', 'name'].map((text) => net.SocketAddress.parse(text)?.toJSON())`,
  },
  {
    name: "a bad socket address is refused",
    code: program`
      return each(() => new net.SocketAddress({ port: 1e6 }),
        () => new net.SocketAddress({ address: 'x' }),
        () => new net.SocketAddress({ family: 'x' }),
        () => new net.SocketAddress(5))`,
  },
  {
    name: "a block list takes socket addresses",
    code: program`
      const address = new net.SocketAddress({ address: '::2', family: 'ipv6' }); list.addAddress(address);
      return [net.SocketAddress.isSocketAddress(address), list.check(address), list.rules]`,
  },
  {
    name: "the defaults for choosing a family",
    code: program`
      return each(() => net.getDefaultAutoSelectFamily(),
        () => net.setDefaultAutoSelectFamily(false),
        () => net.setDefaultAutoSelectFamily(true),
        () => net.setDefaultAutoSelectFamilyAttemptTimeout(50),
        () => net.getDefaultAutoSelectFamilyAttemptTimeout())`,
  },
]);
