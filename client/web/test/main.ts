// Every test of the client and the page, as one program.
import "./world";
import "./play";
import "./access";
