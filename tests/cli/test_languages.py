from program import ProgramTest, record


class Languages(ProgramTest):
    def replay_under(self, *flags: str, **variables: str) -> str:
        for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
            self.environment.pop(name, None)
        self.environment |= variables
        return self.output("replay", self.write("game", record("place E 0,-1 180", "meeple city S")), *flags)

    def test_the_variables_are_read_in_the_order_of_gettext_with_no_locale_installed(self) -> None:
        for city, variables in [
            ("a city", {}),
            ("Stadt", {"LANG": "de_AT.UTF-8"}),
            ("ville", {"LANG": "de_AT.UTF-8", "LC_MESSAGES": "fr_CA"}),
            ("Stadt", {"LC_MESSAGES": "fr_CA", "LC_ALL": "de_CH.UTF-8"}),
            ("ville", {"LANGUAGE": "fr"}),
            ("ville", {"LANG": "de_DE.UTF-8", "LANGUAGE": "oc:fr:de"}),
            ("Stadt", {"LANG": "de_DE.UTF-8", "LANGUAGE": "", "LC_ALL": ""}),
            ("a city", {"LANG": "ja_JP.UTF-8"}),
            ("a city", {"LC_ALL": "C", "LANGUAGE": "de"}),
        ]:
            with self.subTest(variables):
                self.assertIn(city, self.replay_under(**variables))

    def test_json_is_the_same_in_every_language(self) -> None:
        self.assertEqual(self.replay_under("--json", LANGUAGE="de"), self.replay_under("--json", LANGUAGE="en"))
