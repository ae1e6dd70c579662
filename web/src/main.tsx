import "./styles/theme.css";
import "./styles/base.css";
import { start } from "./start";

void start();
