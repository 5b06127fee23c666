export * from "@isomode/compat-catalogue/worker";
export { default } from "@isomode/compat-catalogue/worker";
