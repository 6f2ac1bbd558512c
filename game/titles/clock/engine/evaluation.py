"""What can be told of a Chaos Clock position without solving it.

There are bounds that are certain, a cost that orders the solver's moves, and an estimate of the race for the bots.
A piece is *loose* if it is on the board and not home. Its *stops* are the slots that it lands on, moved again and
again, until it is home or blocked. It is *swept* when another of its seat's pieces comes home on it, which sends it to
the hand.
"""

import cython

if not cython.compiled:
    from game.search.kernel import BOTH_WON, PLAYING, Budget, bit, count_bits, lowest_bit
    from game.titles.clock.engine.kernel import after, homes, landing, moves_of, result_of, seat_of

    # The twins of what evaluation.pxd defines.
    ONE_MOVE, TWO_MOVES, FAR, STRANDED = range(4)
    """A loose piece's distance from home. A stranded piece cannot get there by moving."""
    ALL, EVEN = 0x1FFE, 0x1554
    """Sets of pieces, or of slots. A seat's own are `EVEN >> seat`."""
    SITUATIONS = 64
    ROUTES = [0] * (4096 * 144)
    """What `find_route` gave, by the pieces at home, the piece and its slot. 0 until it is needed."""

# The race is estimated in tenths of an action. A loose piece counts as the cheapest way home that it has.
DISTANCE_ACTIONS = [14, 22, 30, 34]
IN_HAND = 10
ON_OWN_DROP = 17
"""It stands on the home of a piece in its owner's hand, so a drop will capture it."""
ON_OTHER_DROP = 20
ATTACKED = 24
TEMPO = 5
DOOMED = 80
WON = 1000


def facts_of(piece: int, slot: int) -> int:
    """What a piece on a slot adds to five sets, 12 bits apart: present, home, attacked, one move, detoured."""
    if not 0 < piece < 13:
        return 0
    if piece == slot:
        return bit(piece) | bit(12 + piece)
    end = landing(piece, slot)
    attack = 0 if piece == 12 else bit(24 + end)
    if end == piece:
        return bit(piece) | attack | bit(36 + piece)
    return bit(piece) | attack | (bit(48 + slot) if (piece ^ slot) & 1 else 0)


FACTS = [facts_of(piece, slot) for slot in range(13) for piece in range(16)]


def find_route(piece: int, slot: int, home: int) -> int:
    """A loose piece's stops, shifted left by 2, and its distance."""
    if piece == 12:
        # It captures itself, and is then dropped.
        return TWO_MOVES
    stops = 0
    while slot != piece and not (home | stops) >> landing(piece, slot) & 1:
        slot = landing(piece, slot)
        stops |= 1 << slot
    return stops << 2 | (min(count_bits(stops) - 1, FAR) if slot == piece else STRANDED)


class Evaluator:
    """`load` a position, then ask about it. `costs` is a table from move_order.py."""

    def __init__(self, costs: bytes) -> None:
        if not cython.compiled:
            self.slots = [0] * 13
            self.routes = [0] * 13
        # Compiled, `costs` is a pointer, and `cost_bytes` keeps it valid.
        self.cost_bytes = costs
        self.costs = self.cost_bytes
        self.sure_actions = 0
        """The most actions that the seat of the latest `has_sure_lead` takes."""

    def load(self, position: int, row: int) -> None:
        """Note the position's facts, and add up its pieces' costs from that row of the table.

        Most of the solver's time is spent here, so it avoids branches and calls.
        """
        facts = 0
        for slot in range(1, 13):
            piece = position >> 4 * (slot - 1) & 15
            self.slots[piece] = slot
            facts |= FACTS[16 * slot + piece]
        self.mover = position >> 52 & 1
        self.cooling = position >> 48 & 15
        self.in_hand = in_hand = ~facts & ALL
        self.home = home = facts >> 12 & ALL
        self.attacked = attacked = facts >> 24 & ALL
        self.one_move = facts >> 36 & ALL
        self.detoured = facts >> 48 & ALL
        """The slots where a piece stands on a home of the other seat's, and is not one move from its own."""
        self.loose = left = ALL & ~in_hand & ~home
        row *= 13 * SITUATIONS
        cost = self.costs[row] * count_bits(in_hand & EVEN) + self.costs[row + 1] * count_bits(in_hand & ~EVEN)
        reached = twice = stranded = 0
        while left:
            piece = lowest_bit(left)
            left &= left - 1
            slot = self.slots[piece]
            index = (home >> 1) * 144 + (piece - 1) * 12 + slot - 1
            if not ROUTES[index]:
                ROUTES[index] = find_route(piece, slot, home)
            self.routes[piece] = route = ROUTES[index]
            stops = route >> 2
            twice |= reached & stops
            reached |= stops
            stranded |= (route & 3 == STRANDED) << piece
            # `move_order.Situation` names these fields.
            situation = (route & 3) << 4 | (slot & 1) << 3 | (attacked >> slot & 1) << 2
            situation |= (in_hand >> slot & 1) << 1
            situation |= stops & (ALL if route & 3 == STRANDED else in_hand) != 0
            cost += self.costs[row + piece * SITUATIONS + situation]
        self.reached = reached
        self.reached_twice = twice
        self.stranded = stranded
        self.cost = cost

    def fewest_actions(self, seat: int, helped: int) -> int:
        """A seat cannot finish in fewer actions, if the opponent captures its pieces only on the `helped` slots.

        One action brings each piece home. A piece on a `detoured` slot must first be moved or captured by some other
        action, and no action does that for two pieces of one seat.
        """
        pieces = EVEN >> seat
        return count_bits((pieces & ~self.home) | (self.detoured & ~pieces & ~helped) << 13)

    def has_sure_lead(self, seat: int, lead: int) -> bool:
        """Whether the seat finishes in at least `lead` actions fewer than its opponent, whatever the opponent does.

        Nothing can stop a piece that is in hand or one move from home, nor the 12, for to move or capture it only
        helps. Each of the others must be sure to be swept, but for one that the seat can rescue at once.
        """
        pieces = EVEN >> seat & ~self.home
        # Two quick tests turn most positions away.
        if count_bits(self.detoured & ~(EVEN >> seat)) > 1:
            return False
        if self.fewest_actions(1 - seat, 0) - count_bits(pieces) < lead:
            return False
        ready = pieces & (self.in_hand | self.one_move)
        if seat == self.mover and ready == 1 << self.cooling:
            # It would have to wait a turn.
            return False
        actions = count_bits(pieces)
        helped = 0
        waiting = self.unswept(pieces, pieces & ~ready)
        if waiting >> 12:
            # The 12 takes an action more, to capture itself.
            actions += 1
            waiting = self.unswept(pieces, waiting ^ 1 << 12)
        if waiting:
            urgent = self.rescue(seat, waiting)
            if not urgent or self.unswept(pieces, waiting ^ 1 << urgent):
                return False
            if (urgent ^ self.slots[urgent]) & 1:
                actions += 1
                helped = 1 << landing(urgent, self.slots[urgent])
        left = pieces & self.loose
        while left:
            piece = lowest_bit(left)
            left &= left - 1
            # A piece that moves home may capture, which helps the opponent. So may a drop, but that earns an action.
            helped |= (self.routes[piece] & 3 <= (TWO_MOVES if seat else ONE_MOVE)) << piece
            # One that waits on a home of the opponent's may be dropped on, which earns the opponent an action.
            actions += self.one_move >> piece & (piece ^ self.slots[piece]) & 1
        self.sure_actions = actions
        return self.fewest_actions(1 - seat, helped) - actions >= lead

    def unswept(self, pieces: int, waiting: int) -> int:
        """The `waiting` pieces that may never be swept, though all the rest of a seat's `pieces` come home."""
        swept = waiting
        while swept:
            swept = 0
            left = waiting
            while left:
                piece = lowest_bit(left)
                left &= left - 1
                places = 1 << self.slots[piece]
                # If an odd piece two moves from home is moved, it is then one move from home, which is as good.
                if not (piece & 1 and self.routes[piece] & 3 == TWO_MOVES):
                    places |= self.routes[piece] >> 2 & ~(1 << piece)
                swept |= (places & ~(pieces & ~waiting) == 0) << piece
            waiting ^= swept
        return waiting

    def rescue(self, seat: int, waiting: int) -> int:
        """One of the `waiting` pieces that the seat can sweep before the opponent moves it away, or 0."""
        pieces = EVEN >> seat
        ready = pieces & (self.in_hand | self.one_move)
        if seat == self.mover:
            ready &= ~(1 << self.cooling)
        # A drop on one of the seat's other pieces would end the cooling, and give the opponent an action to spare.
        exposed = 0
        left = pieces & self.loose
        while left:
            piece = lowest_bit(left)
            left &= left - 1
            exposed |= ((piece ^ self.slots[piece]) & 1) << piece
            if seat and seat != self.mover:
                # The opponent may first move such a piece to one of its homes.
                exposed |= (self.routes[piece] & 3 == TWO_MOVES) << piece
        while waiting:
            piece = lowest_bit(waiting)
            waiting &= waiting - 1
            slot = self.slots[piece]
            if ready >> slot & 1:
                if seat == self.mover or (piece == self.cooling and not exposed & ~(1 << piece)):
                    return piece
            elif exposed == 1 << piece and (pieces & self.in_hand) >> landing(piece, slot) & 1:  # noqa: SIM102
                # It moves to the home of a piece in hand, and is cooling until that piece is dropped.
                if seat != self.mover or piece != self.cooling:
                    return piece
        return 0

    def doomed(self, pieces: int) -> bool:
        """Whether one of these pieces can never get home, so long as no other piece is dropped.

        A stranded piece has to be captured on its slot or one of its stops: by a piece that can land there, or by the
        homecoming of one that is not itself stuck.
        """
        freed = stuck = self.stranded & pieces
        while freed:
            freed = 0
            left = stuck
            while left:
                piece = lowest_bit(left)
                left &= left - 1
                stops = self.routes[piece] >> 2
                if (stops | 1 << self.slots[piece]) & (self.reached_twice | self.reached & ~stops | pieces & ~stuck):
                    freed |= 1 << piece
            stuck ^= freed
        return stuck != 0

    def race_length(self, seat: int) -> int:
        pieces = EVEN >> seat
        needed = IN_HAND * count_bits(self.in_hand & pieces) + (DOOMED if self.doomed(pieces) else 0)
        left = self.loose & pieces
        while left:
            piece = lowest_bit(left)
            left &= left - 1
            slot = self.slots[piece]
            actions = DISTANCE_ACTIONS[self.routes[piece] & 3]
            if self.in_hand >> slot & 1:
                actions = min(actions, ON_OTHER_DROP if (piece ^ slot) & 1 else ON_OWN_DROP)
            if self.attacked >> slot & 1:
                actions = min(actions, ATTACKED)
            needed += actions
        return needed

    def race_search(self, position: int, depth: int, alpha: int, beta: int, budget: Budget) -> int:
        """Alpha-beta on how far `first` leads the race. It leaves passes out, and takes a shared result as level."""
        home = homes(position)
        result = result_of(position, home)
        if result != PLAYING:
            return 0 if result >= BOTH_WON else -WON if result else WON
        seat = seat_of(position)
        left = moves_of(position, home) - 1
        if not depth or not left:
            self.load(position, 0)
            return self.race_length(1) - self.race_length(0) + (-TEMPO if seat else TEMPO)
        while left and alpha < beta and budget.spend():
            value = self.race_search(after(position, lowest_bit(left)), depth - 1, alpha, beta, budget)
            left &= left - 1
            if seat:
                beta = min(beta, value)
            else:
                alpha = max(alpha, value)
        return beta if seat else alpha

    def race_lead(self, position: int, depth: int, budget: Budget) -> int:
        """How far `first` leads after that many more moves. Above depth 0, it is void if the budget runs out."""
        with cython.nogil:
            return self.race_search(position, depth, -WON, WON, budget)

    def still_needed(self, position: int, seat: int) -> int:
        """An estimate of what the seat takes to finish."""
        self.load(position, 0)
        return self.race_length(seat)

    def is_doomed(self, position: int, seat: int) -> bool:
        """Whether the seat cannot finish unless the other helps."""
        self.load(position, 0)
        return self.doomed(EVEN >> seat)
