import type { Case } from "../../case/case.ts";
import { abort } from "./abort.ts";
import { blob } from "./blob.ts";
import { builtInEdges } from "./built-in-edges.ts";
import { builtIns } from "./built-ins.ts";
import { byteStreams } from "./byte-streams.ts";
import { clone } from "./clone.ts";
import { domException } from "./dom-exception.ts";
import { encoding } from "./encoding.ts";
import { eventEdges } from "./event-edges.ts";
import { events } from "./events.ts";
import { everyday } from "./everyday.ts";
import { formData } from "./form-data.ts";
import { globalScope } from "./global-scope.ts";
import { headers } from "./headers.ts";
import { inspection } from "./inspection.ts";
import { messageEdges } from "./message-edges.ts";
import { readableStreams } from "./readable-streams.ts";
import { request } from "./request.ts";
import { response } from "./response.ts";
import { runtime } from "./runtime.ts";
import { streamEdges } from "./stream-edges.ts";
import { timers } from "./timers.ts";
import { transformStreams } from "./transform-streams.ts";
import { url } from "./url.ts";
import { urlEdges } from "./url-edges.ts";
import { urlPattern } from "./url-pattern.ts";
import { webEdges } from "./web-edges.ts";
import { writableStreams } from "./writable-streams.ts";
import { bulkText } from "./bulk-text.ts";

export const surfaceCases: readonly Case[] = [
  ...bulkText,
  ...abort,
  ...blob,
  ...builtIns,
  ...byteStreams,
  ...clone,
  ...domException,
  ...encoding,
  ...events,
  ...formData,
  ...globalScope,
  ...headers,
  ...inspection,
  ...readableStreams,
  ...request,
  ...response,
  ...runtime,
  ...timers,
  ...transformStreams,
  ...url,
  ...urlPattern,
  ...writableStreams,
  ...everyday,
  ...streamEdges,
  ...webEdges,
  ...messageEdges,
  ...urlEdges,
  ...eventEdges,
  ...builtInEdges,
];
