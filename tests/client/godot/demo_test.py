"""The demo plays examples/heroes, on a virtual screen.

With GASWORKS_TEST_SCREENSHOT set to an absolute path, it saves the picture that the docs show.
"""

from godot_rig import DEMO, GODOT, GodotRig, main


class Demo(GodotRig):
    def test_it_plays(self) -> None:
        server = self.serve(pack="examples/heroes")
        screen = self.start("Xvfb", "-displayfd", "1", "-screen", "0", "1280x720x24",
                            "-nolisten", "tcp")
        self.addCleanup(screen.exit_code)
        self.addCleanup(screen.handle.terminate)
        number = screen.until("a display", lambda: screen.output().strip())
        self.assert_passes(self.start(
            GODOT, "--path", DEMO, "--display-driver", "x11", "--audio-driver", "Dummy",
            *self.suite_arguments("demo"),
            env={"DISPLAY": f":{number}", **self.private_home(), **self.suite_environment(server)}))


if __name__ == "__main__":
    main("Xvfb")
