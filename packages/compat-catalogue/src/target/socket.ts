/** Node's `Response` cannot carry a socket, so the fixture's upgrade is refused here. */
export function acceptSocket(): Response {
  return new Response("This runtime accepts no WebSocket.", { status: 501 });
}
