export { encode as encodePng } from "npm:fast-png@8.0.0";
