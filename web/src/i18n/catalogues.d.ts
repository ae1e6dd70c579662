declare module "catalogue:*" {
  const catalogue: import("./fill").Catalogue;
  export default catalogue;
}
