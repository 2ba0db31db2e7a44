"""The real programs and the real relay, each on its computer of the two homes."""

from tests.support.programs import Programs
from tests.support.two_homes import RELAY, RELAY_HOST, RELAY_PORT, relay_command


class Towns(Programs):
    def __init__(self, homes, folder):
        super().__init__(folder)
        self.homes = homes

    def start_relay(self):
        starts = self.said("relay").count("starting on")
        self.start("relay", self.homes.at("relay", *relay_command(RELAY_HOST, RELAY_PORT)))
        self.until(lambda: self.said("relay").count("starting on") > starts)

    def host(self, game, *options, seats="normal,remote", seed=1):
        table = "--seats", seats, "--seed", seed, "--save", self.save
        self.run("host", "host", game, *table, *options, within=self.homes.at("host"))

    def invite(self, game, **table):
        """Returns the code."""
        self.host(game, "--internet", "--relay", RELAY, **table)
        return self.code()

    def reopen(self):
        self.run("host", "open", self.save, within=self.homes.at("host"))

    def join(self, side, code, computer="far", name=""):
        arguments = "join", code, "--relay", RELAY, "--seat", "normal"
        self.run(side, *arguments, within=self.homes.at(computer), name=name)
