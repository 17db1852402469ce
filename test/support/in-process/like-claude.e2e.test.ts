import { testWhatIsCopiedFromClaude } from "./like-claude.shared.js";

testWhatIsCopiedFromClaude();
