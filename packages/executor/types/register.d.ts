import "./workers.js";
