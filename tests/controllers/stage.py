"""What a controller is given in place of a felt and a clock."""


class Stage:
    """A felt on which every card arrives at once."""

    moving = squeeze = False

    def place(self, spread):
        self.spread = spread

    sweep_to = place

    def deal_to(self, spread, then):
        self.spread = spread
        then()

    def pause(self):
        pass

    resume = finish = pause

    def set_speed(self, speed):
        pass


class Timer:
    """A wait that ends when the test says so."""

    active = False

    def start(self, milliseconds, then):
        self.active, self.milliseconds, self.then = True, milliseconds, then

    def stop(self):
        self.active = False

    pause = stop

    def set_speed(self, speed):
        pass
