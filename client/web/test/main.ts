// Every test of the page, as one program.
import "./play";
import "./access";
