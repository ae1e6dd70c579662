declare module "catalogue:loaders" {
  type Loader = () => Promise<{ default: import("./fill").Catalogue }>;
  const loaders: Record<import("../api/types").Language, Loader>;
  export default loaders;
}
