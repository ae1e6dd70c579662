import { Toast } from "./ui/Notice";
export function App() {
  return <Toast />;
}
