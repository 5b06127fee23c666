import { defineCases } from "../../case/case.ts";
import { programWith } from "./preamble.ts";

const program = programWith("fs", "fs/promises");

export const fs = defineCases("node/fs", [
  {
    name: "a file in /tmp is written, appended to and read",
    code: program`
      await fs.writeFile('/tmp/a', 'hé');
      await fs.appendFile('/tmp/a', Buffer.from('!'));
      await fs.writeFile(new URL('file:///tmp/b'), '6869', 'hex');
      return [await fs.readFile('/tmp/a', 'utf8'), hex(await fs.readFile('/tmp/a')),
        await fs.readFile('/tmp/b', { encoding: 'base64' }), await fs.readdir('/tmp')]`,
  },
  {
    name: "nothing of the host's is there",
    code: program`
      return each(() => fs.readdir('/'), () => fs.readdir('/dev'), () => fs.readFile('/etc/hosts'),
        () => fs.readFile('package.json'), () => fs.realpath('.'))`,
  },
  {
    name: "only /tmp can be written",
    code: program`
      return each(() => fs.writeFile('out.txt', 'a'), () => fs.mkdir('/x/y', { recursive: true }),
        () => fs.rm('/tmp', { recursive: true }), () => fs.writeFile('/dev/null', 'a'),
        () => fs.writeFile('/dev/full', 'a'), () => fs.access('/bundle', fs.constants.W_OK),
        () => fs.access('/tmp', fs.constants.W_OK))`,
  },
  {
    name: "writing fails as a file system's would",
    code: program`
      await fs.writeFile('/tmp/f', '');
      return each(() => fs.writeFile('/tmp/n/x', 'a'), () => fs.writeFile('/tmp', 'a'),
        () => fs.writeFile('/tmp/f', 'a', { flag: 'wx' }), () => fs.writeFile('/tmp/f', 1),
        () => fs.writeFile(null, 'a'), () => fs.readFile('/tmp/f', 'nope'), () => fs.truncate('/tmp/f', 2 ** 28),
        () => fs.readFile('/tmp/no').catch((e) => ({ ...e })))`,
  },
  {
    name: "directories are made and listed",
    code: program`
      return each(() => fs.mkdir('/tmp/a/b'), () => fs.mkdir('/tmp/a/b', { recursive: true }),
        () => fs.mkdir('/tmp/a'), () => fs.writeFile('/tmp/a/f', ''), () => fs.mkdir('/tmp/a/f'),
        () => fs.mkdtemp('/tmp/t-'), () => fs.readdir('/tmp', { recursive: true }),
        async () => (await fs.readdir('/tmp/a', { withFileTypes: true })).map((d) => [{ ...d }, d.isFile(), d.isDirectory()]),
        () => fs.readdir('/tmp/a/f'))`,
  },
  {
    name: "removing",
    code: program`
      await fs.mkdir('/tmp/d/e', { recursive: true });
      await fs.writeFile('/tmp/f', '');
      return each(() => fs.rm('/tmp/d'), () => fs.unlink('/tmp/d'), () => fs.rmdir('/tmp/f'),
        () => fs.rmdir('/tmp/d/e'), () => fs.unlink('/tmp/f'), () => fs.unlink('/tmp/f'),
        () => fs.rm('/tmp/f'), () => fs.rm('/tmp/d', { recursive: true }), () => fs.readdir('/tmp'))`,
  },
  {
    name: "renaming and copying",
    code: program`
      await fs.mkdir('/tmp/d');
      await fs.writeFile('/tmp/f', 'x');
      return each(() => fs.copyFile('/tmp/f', '/tmp/d/g'), () => fs.rename('/tmp/f', '/tmp/d'),
        () => fs.rename('/tmp/f', '/tmp/d/h'), () => fs.rename('/tmp/f', '/tmp/z'),
        () => fs.cp('/tmp/d', '/tmp/e'), () => fs.cp('/tmp/d', '/tmp/e', { recursive: true }),
        () => fs.appendFile('/tmp/e/g', 'y'), () => fs.readFile('/tmp/d/g', 'utf8'),
        async () => (await fs.readdir('/tmp', { recursive: true })).sort())`,
  },
  {
    name: "links",
    code: program`
      await fs.writeFile('/tmp/f', 'x');
      await fs.symlink('f', '/tmp/soft');
      await fs.link('/tmp/f', '/tmp/hard');
      await fs.appendFile('/tmp/hard', 'y');
      await fs.symlink('/tmp/loop', '/tmp/loop');
      return each(() => fs.readFile('/tmp/soft', 'utf8'), () => fs.readlink('/tmp/soft'),
        () => fs.realpath('/tmp/soft'), async () => (await fs.lstat('/tmp/soft')).isSymbolicLink(),
        () => fs.readlink('/tmp/f'), () => fs.readFile('/tmp/loop'))`,
  },
  {
    name: "stat, and the times that can be set",
    code: program`
      await fs.writeFile('/tmp/f', 'hello');
      await fs.truncate('/tmp/f', 3);
      await fs.utimes('/tmp/f', new Date(1000), new Date(2000));
      await fs.lutimes('/tmp/f', 1000, 3000);
      return each(async () => ({ ...(await fs.stat('/tmp/f')) }), async () => (await fs.stat('/tmp', { bigint: true })).mode,
        () => fs.stat('/tmp/no'), () => fs.statfs('/tmp'))`,
  },
  {
    name: "ownership and permissions only check the path",
    code: program`
      return each(...['/tmp', '/tmp/no'].flatMap((p) => [() => fs.chmod(p, 0o600), () => fs.lchmod(p, 0o600), () => fs.chown(p, 1, 1), () => fs.lchown(p, 1, 1)]),
        () => fs.watch('/tmp'), () => new fs.FileHandle(), () => Object.entries(fs.constants).sort())`,
  },
  {
    name: "opendir and glob",
    code: program`
      await fs.mkdir('/tmp/d');
      for (const name of ['a.js', 'd/b.js', 'd/c.txt']) await fs.writeFile('/tmp/' + name,
        '');
      return [(await Array.fromAsync(await fs.opendir('/tmp'))).map((d) => d.name),
        (await Array.fromAsync(fs.glob('**/*.js', { cwd: '/tmp' }))).sort()]`,
  },
  {
    name: "a handle reads and writes at positions",
    code: program`
      const h = await fs.open('/tmp/f', 'w+');
      await h.write('hello');
      await h.write(Buffer.from('_XY'), 1, 2, 1);
      await h.writev([Buffer.from('1'), Buffer.from('2')]);
      const [one, two] = [Buffer.alloc(3), Buffer.alloc(2)];
      const counts = [(await h.read(one, 0, 3, 0)).bytesRead, (await h.readv([two], 5)).bytesRead];
      await h.truncate(4);
      await h.appendFile('!');
      return [h.fd, counts, \`\${one}\${two}\`, await h.readFile('utf8'), (await h.stat()).size]`,
  },
  {
    name: "a closed handle refuses everything",
    code: program`
      const h = await fs.open('/tmp/f', 'w');
      await Promise.all([h.writeFile('a'), h.sync(), h.datasync(), h.chmod(0o600), h.chown(1, 1), h.utimes(1, 1)]);
      const lines = await attempt(() => h.readLines());
      await h[Symbol.asyncDispose]();
      await h.close();
      return each(() => lines, () => h.stat(), () => h.fd, () => fs.open('/tmp/no'),
        () => fs.open('/tmp/f', 'q'))`,
  },
  {
    name: "a handle gives streams",
    code: program`
      const out = (await fs.open('/tmp/f', 'w')).createWriteStream();
      await new Promise((r) => out.end('streamed', r));
      const part = await (await fs.open('/tmp/f')).createReadStream({ start: 1, end: 3, encoding: 'utf8' }).toArray();
      return [part, await new Response((await fs.open('/tmp/f')).readableWebStream()).text()]`,
  },
  {
    name: "a glob can be stopped early",
    code: program`
      await fs.writeFile('/tmp/a', '');
      const found = () => fs.glob('*', { cwd: '/tmp' });
      return each(() => found().return(1), () => found().throw(new Error('stop')), () => found()[Symbol.asyncDispose]())`,
  },
  {
    name: "options are checked before the path is looked up",
    code: program`
      return each(() => fs.readFile('/tmp', 'nope'), () => fs.mkdir('/tmp/a/b', 'x'), () => fs.rm('/tmp/a', true),
        () => fs.stat('/tmp', 1), () => fs.access('/tmp', 'r'), () => fs.cp('/tmp'), () => fs.realpath('/tmp', 'hex'))`,
  },
  {
    name: "nothing outside /tmp can be removed, there or not",
    code: program`
      return each(() => fs.rm('missing'), () => fs.rmdir('/'), () => fs.rm('/dev/null'),
        () => fs.rm('/tmp', { recursive: true }), () => fs.rm('/tmp/no/file', { force: true }))`,
  },
]);
