// server-everything listens on every interface, and has no setting against it. Preloaded, this gives it a free loopback port.
const { Server } = require("node:net");

const listen = Server.prototype.listen;
Server.prototype.listen = function () {
  return listen.call(this, 0, "127.0.0.1", () => {
    const { address, port } = this.address();
    console.error(`Listening on http://${address}:${port}/mcp`);
  });
};
