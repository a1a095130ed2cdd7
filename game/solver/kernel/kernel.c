/* The solver's inner loop. It knows piles of cards, and no game.
 *
 * Python lowers a game's parts to `Rules`: tables of which card may lie on which, and small programs for all
 * else (game/model/program.py). It then starts searches, each with a `Plan` of weights, and runs them a slice at
 * a time. binding.py repeats the structures that are shared.
 *
 * Sections: 1 positions, 2 programs, 3 moves, 4 judging a position, 5 the search, 6 what Python calls.
 */
#include <stddef.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#ifdef _WIN32
#define EXPORT __declspec(dllexport)
#else
#define EXPORT
#endif

enum { PILES = 64, CARDS = 255, COUNTERS = 3, MOVES = 4096, SETS = 128, STAGES = 1024, OUTCOMES = 1 << 14 };
enum { MOST_CLICKS = 4096, REMEMBERED = 1 << 12, WORD = 8 };
enum { LOOKS = 4 }; /* to a unit of effort, which is thus about one position with its moves */
enum { FACES = 52, FACE = 63, FACE_DOWN = 64, HIDDEN_CARD = 62, NO_CARD = 63 };

typedef uint64_t Faces;   /* a bit for each face */
typedef Faces Table[64];  /* some faces for each face, for HIDDEN_CARD and for NO_CARD */
typedef int32_t Program;  /* a number, or if negative the complement of an index into `Rules.terms` */

typedef struct {
    int32_t op;
    Program a, b, c;
} Term;

typedef struct {
    uint64_t feeders;      /* a bit for each pile from which cards may come */
    Program lifts;         /* whether COUNT cards may leave */
    Program allows;        /* whether they may land, if they are wanted */
    Program lands, reacts; /* what follows a landing; what happens when the pile changes (0 for nothing) */
    Program minds;         /* whether sending its card home early might hurt */
    Program distance;      /* how far it looks from the goal; this may also read the pile before it */
    int32_t carries;       /* table: which cards are lifted along with which */
    int32_t wants, heights; /* one table for each height, by top card; the last serves for all greater heights */
    int32_t takes_runs, is_home, course; /* `course` is 0, or the same for foundations built alike */
    int32_t builds, runs, parents;       /* tables for judging its order */
    int32_t kinds[2];      /* piles of one kind could change places: early in the game, and late */
    int32_t essence;       /* how much of it matters */
    uint8_t likeness[128]; /* top cards that count as the same, where only the top matters */
} Pile;
enum { EVERY_CARD, TOP_AND_HEIGHT, ANY_ORDER, RUN_ANYWHERE };

typedef struct {
    uint64_t seed;
    const Term *terms;
    const Table *tables;
    const Program (*actions)[2]; /* when each may be made, and what it does */
    int32_t term_count, table_count, action_count, pile_count, card_count, set_count;
    Program won, is_late, done, dealt, set_allows;
    int32_t discards;      /* the pile to which sets go */
    int32_t clicks_wait;   /* action 0 bears only on the last two piles, so it can wait for a move that uses them */
    int32_t free_packet;   /* if not 0, it turns so many cards from the last pile, round and round */
    int32_t splits_needless, carried, come_back; /* see shortcuts.py and safety.py */
    int32_t children, sooner, sooner_in_suit;    /* tables: what is built on a card; what goes home before it */
    int32_t joins, joins_count; /* table: the card that best lies on each; whether the goal itself asks for that */
    int32_t urgency[64];
    uint64_t sets[SETS];   /* four bits for the number of cards of each rank */
    Pile piles[PILES];
} Rules;

/* The faults of a pile that have a price; plans.py describes them. */
enum {
    FILLED, CARD, SOON, DEEP, HIDDEN, BURIES, BURIES_NEXT, BLOCKS, STRANDS, COVERS, LOOSE, APART, GAP, DELAYS, SMOTHERS,
    TANGLES, FAULTS
};

typedef struct {
    int32_t prices[PILES][FAULTS];
    int32_t move, stale, undone, distance, freedom, horizon, whim, whim_seed, narrow, folds, tangles;
    int32_t by_dealt, by_done, by_moves, turn; /* what sorts positions into queues, and how long each is served */
} Plan;

/* 1. Positions */

/* The piles lie end to end, each bottom card first. One more pile than the game has is spare, for programs. */
typedef struct {
    uint8_t counters[COUNTERS], start[PILES + 1], cards[CARDS + WORD]; /* they are read a word at a time */
} Position;

enum { TRANSFER, ACTION, SET };
enum { HOPS = 1, PUT_BACK = 2 }; /* notes: see `run_mark` and `kernel_run` */
typedef struct {
    uint16_t clicks;         /* on the stock, which come first */
    uint8_t kind, notes;
    uint8_t at[4];           /* source, target and count; or an action's number; or each pile of a set, plus one */
} Move;

/* A position that is being changed, and the move that programs are asked about. */
typedef struct {
    Position at;
    uint64_t changed, settled; /* bits for the piles that have changed; for those that need not react to it */
    int source, target, count;
} Draft;

static int clamp(int value, int most) { return value < 0 ? 0 : value > most ? most : value; }
static int size(const Position *at, int pile) { return at->start[pile + 1] - at->start[pile]; }
static Faces bit(int card) { return card >= 0 && card < FACES ? (Faces)1 << card : 0; }
static int slot(int card) { return card < 0 ? NO_CARD : card >= FACES ? HIDDEN_CARD : card; }

/* The card at a depth from 1 at the top, or -1. */
static int card_at(const Position *at, int pile, int depth) {
    return depth < 1 || depth > size(at, pile) ? -1 : at->cards[at->start[pile + 1] - depth];
}

static int ones(uint64_t bits) {
    bits -= bits >> 1 & 0x5555555555555555u;
    bits = (bits & 0x3333333333333333u) + (bits >> 2 & 0x3333333333333333u);
    return (int)(((bits + (bits >> 4)) & 0x0F0F0F0F0F0F0F0Fu) * 0x0101010101010101u >> 56);
}

static int lowest(uint64_t bits) { return __builtin_ctzll(bits); }

static uint64_t mix(uint64_t word) { /* SplitMix64's last step */
    word = (word ^ word >> 30) * 0xBF58476D1CE4E5B9u;
    word = (word ^ word >> 27) * 0x94D049BB133111EBu;
    return word ^ word >> 31;
}

static void copy_cards(uint8_t *to, const uint8_t *from, size_t count) {
    if (count == 1) *to = *from; /* most moves, and far quicker */
    else memcpy(to, from, count);
}

/* Move up to `count` top cards, keeping their order. Gives the number moved. */
static int shift(Draft *draft, int from, int to, int count) {
    Position *at = &draft->at;
    uint8_t lifted[CARDS], *end = at->cards + at->start[from + 1], *landing = at->cards + at->start[to + 1];
    size_t n = (size_t)clamp(count, size(at, from));
    if (!n || from == to) return 0;
    draft->changed |= (uint64_t)1 << from | (uint64_t)1 << to;
    copy_cards(lifted, end - n, n);
    if (from < to) {
        memmove(end - n, end, (size_t)(landing - end));
        copy_cards(landing - n, lifted, n);
        for (int pile = from + 1; pile <= to; pile++) at->start[pile] = (uint8_t)(at->start[pile] - n);
    } else {
        memmove(landing + n, landing, (size_t)(end - landing) - n);
        copy_cards(landing, lifted, n);
        for (int pile = to + 1; pile <= from; pile++) at->start[pile] = (uint8_t)(at->start[pile] + n);
    }
    return (int)n;
}

/* As `shift`, but one by one and face up. */
static int deal(Draft *draft, int from, int to, int count) {
    int moved = shift(draft, from, to, count);
    uint8_t *cards = draft->at.cards + draft->at.start[to + 1] - moved;
    for (int low = 0, high = moved - 1; low <= high; low++, high--) {
        uint8_t card = cards[low] & FACE;
        cards[low] = cards[high] & FACE, cards[high] = card;
    }
    return moved;
}

/* The shuffle of game/model/parts/redeals.py. The first card drawn ends on top. */
static void shuffle(uint8_t *cards, int count, uint64_t state) {
    uint8_t left[CARDS];
    int sorted = 0;
    for (int face = 0; face <= FACE; face++)
        for (int i = 0; i < count; i++)
            if ((cards[i] & FACE) == face) left[sorted++] = (uint8_t)face;
    while (count) {
        uint64_t place = mix(state += 0x9E3779B97F4A7C15u) % (uint64_t)count--;
        cards[count] = left[place], left[place] = left[count];
    }
}

/* 2. Programs. game/model/program.py says what each operation means. Whatever the operands, none can stray. */

enum {
    IF, ADD, SUBTRACT, MULTIPLY, REMAINDER, DOUBLE, EQUAL, LESS, SOURCE, TARGET, COUNT, COUNTER, SIZE, CARDS_IN,
    EMPTIES, CARD_AT, RANK, SUIT, FITS, RUN, HOLDS, SHIFT, DEAL, TURN, SHUFFLE, SPREAD, RAISE, SETTLE, OPS
};

static int operate(const Rules *rules, Draft *draft, const Term *term);

static int value(const Rules *rules, Draft *draft, Program program) {
    return program >= 0 ? program : operate(rules, draft, &rules->terms[~program]);
}

static int operate(const Rules *rules, Draft *draft, const Term *term) {
    int a = value(rules, draft, term->a);
    if (term->op == IF) return value(rules, draft, a ? term->b : term->c);
    int b = value(rules, draft, term->b), c = value(rules, draft, term->c), n = 0;
    Position *at = &draft->at;
    int pile = clamp(a, rules->pile_count), other = clamp(b, rules->pile_count);
    const Faces *table = rules->tables[clamp(c, rules->table_count - 1)];
    switch (term->op) {
    case ADD: return (int)((unsigned)a + (unsigned)b);
    case SUBTRACT: return (int)((unsigned)a - (unsigned)b);
    case MULTIPLY: return (int)((unsigned)a * (unsigned)b);
    case REMAINDER: return b > 0 ? a % b : 0;
    case DOUBLE: return clamp(a, CARDS) << clamp(b, 16);
    case EQUAL: return a == b;
    case LESS: return a < b;
    case SOURCE: return draft->source;
    case TARGET: return draft->target;
    case COUNT: return draft->count;
    case COUNTER: return at->counters[clamp(a, COUNTERS - 1)];
    case SIZE: return size(at, pile);
    case CARDS_IN: return at->start[other + 1] - at->start[pile];
    case EMPTIES:
        while (pile <= other) n += !size(at, pile++);
        return n;
    case CARD_AT: return card_at(at, pile, b);
    case RANK: return a < 0 ? 0 : (a & FACE) % 13 + 1;
    case SUIT: return a < 0 ? -1 : (a & FACE) / 13;
    case FITS: return (table[slot(a)] & bit(b)) != 0;
    case RUN:
        for (n = size(at, pile) > 0; table[slot(card_at(at, pile, n + 1))] & bit(card_at(at, pile, n));) n++;
        return n;
    case HOLDS:
        for (int depth = 1; depth <= size(at, pile); depth++) n |= (table[slot(b)] & bit(card_at(at, pile, depth))) != 0;
        return n;
    case SHIFT: return shift(draft, pile, other, c);
    case DEAL: return deal(draft, pile, other, c);
    case TURN:
        for (; n < clamp(b, size(at, pile)); n++) {
            uint8_t *card = &at->cards[at->start[pile + 1] - 1 - n];
            *card = (uint8_t)((*card & FACE) | (c ? FACE_DOWN : 0));
        }
        draft->changed |= (uint64_t)1 << pile;
        return n;
    case SHUFFLE: shuffle(at->cards + at->start[pile], size(at, pile), rules->seed + (uint64_t)b); return 1;
    case SPREAD:
        for (n = pile; n <= other; n++) {
            if (n < other) at->start[n + 1] = (uint8_t)clamp(at->start[n] + 1, at->start[other + 1]);
            draft->changed |= (uint64_t)1 << n;
        }
        return 1;
    case RAISE: return ++at->counters[clamp(a, COUNTERS - 1)];
    case SETTLE: draft->settled |= (uint64_t)1 << pile, draft->changed &= ~((uint64_t)1 << pile); return 1;
    default: return 0;
    }
}

/* 3. Moves */

typedef struct {
    Faces card;
    int source, count;
} Offer;

/* A position's moves, with what was worked out on the way to them. */
typedef struct {
    Move moves[MOVES];
    Offer offers[CARDS];
    Faces wanted[PILES];
    int count, offer_count, overflowed;
} Choices;

static void add(Choices *choices, Move move) {
    if (choices->count < MOVES) choices->moves[choices->count++] = move;
    else choices->overflowed = 1;
}

static Faces wants(const Rules *rules, const Position *at, int pile) {
    const Pile *own = &rules->piles[pile];
    return rules->tables[own->wants + clamp(size(at, pile), own->heights - 1)][slot(card_at(at, pile, 1))];
}

/* Add the offers of the piles from `first` on. */
static void add_offers(const Rules *rules, Draft *draft, Choices *choices, int first) {
    const Position *at = &draft->at;
    for (int source = first; source < rules->pile_count; source++) {
        const Pile *own = &rules->piles[source];
        Faces card = own->lifts ? bit(card_at(at, source, 1)) : 0;
        choices->wanted[source] = own->feeders ? wants(rules, at, source) : 0;
        for (draft->source = source, draft->count = 1; card; draft->count++) {
            if (value(rules, draft, own->lifts)) choices->offers[choices->offer_count++] = (Offer){card, source, draft->count};
            int under = own->carries ? card_at(at, source, draft->count + 1) : -1;
            card = rules->tables[own->carries][slot(under)] & card ? bit(under) : 0;
        }
    }
}

/* Add the transfers of the offers from `next` on, to the piles from `first` up to `end`. */
static void add_transfers(const Rules *rules, Draft *draft, Choices *choices, int next, int first, int end) {
    const Offer *offers = choices->offers + next, *last = choices->offers + choices->offer_count;
    Faces offered = 0;
    for (const Offer *offer = offers; offer < last; offer++) offered |= offer->card;
    for (int target = first; offered && target < end; target++) {
        const Pile *own = &rules->piles[target];
        Faces wanted = choices->wanted[target] & offered;
        for (const Offer *offer = offers; wanted && offer < last; offer++) {
            if (!(offer->card & wanted && own->feeders >> offer->source & 1)) continue;
            draft->source = offer->source, draft->target = target, draft->count = offer->count;
            if ((offer->count == 1 || own->takes_runs) && value(rules, draft, own->allows))
                add(choices, (Move){.kind = TRANSFER, .at = {(uint8_t)offer->source, (uint8_t)target, (uint8_t)offer->count}});
        }
    }
}

/* Add each way to complete a set that has `picked` cards and `lacks` some ranks, from the offers before `end`.
 * Its first card is from no offer before `next`. */
static void add_sets(const Rules *rules, Draft *draft, Choices *choices, Move move, int picked, uint64_t lacks, int next, int end) {
    if (!lacks) {
        Move sorted = {.kind = SET};
        for (int i = 0; i < picked; i++) sorted.at[i] = move.at[picked - 1 - i];
        draft->source = sorted.at[0] - 1, draft->target = move.at[0] - 1, draft->count = picked;
        if (value(rules, draft, rules->set_allows)) add(choices, sorted);
    }
    for (; lacks && picked < 4 && next < end; next++) {
        const Offer *offer = &choices->offers[next];
        int place = 4 * (lowest(offer->card) % 13);
        if (offer->count > 1 || !(lacks >> place & 15)) continue;
        move.at[picked] = (uint8_t)(offer->source + 1);
        add_sets(rules, draft, choices, move, picked + 1, lacks - ((uint64_t)1 << place), 0, next);
    }
}

/* The transfers and sets that use a pile from `first` on. The piles before it are as they were at the last listing. */
static void list_plays(const Rules *rules, Draft *draft, Choices *choices, int first) {
    while (choices->offer_count && choices->offers[choices->offer_count - 1].source >= first) choices->offer_count--;
    int kept = choices->offer_count;
    choices->count = 0;
    add_offers(rules, draft, choices, first);
    add_transfers(rules, draft, choices, kept, 0, first);
    add_transfers(rules, draft, choices, 0, first, rules->pile_count);
    for (int set = 0; set < rules->set_count; set++)
        add_sets(rules, draft, choices, (Move){0}, 0, rules->sets[set], kept, choices->offer_count);
}

static int may_act(const Rules *rules, Draft *draft, int action) {
    draft->source = draft->target = rules->pile_count - 1, draft->count = 0; /* a click is on the stock */
    return value(rules, draft, rules->actions[action][0]);
}

/* Every legal move, but for the actions before `first_action`. */
static void list_moves(const Rules *rules, Draft *draft, Choices *choices, int first_action) {
    list_plays(rules, draft, choices, 0);
    for (int action = first_action; action < rules->action_count; action++)
        if (may_act(rules, draft, action)) add(choices, (Move){.kind = ACTION, .at = {(uint8_t)action}});
}

/* Make a move and all that follows from it. Gives the piles that changed. */
static uint64_t make_move(const Rules *rules, Draft *draft, Move move) {
    for (int click = 0; click < move.clicks; click++) value(rules, draft, rules->actions[0][1]);
    draft->changed = draft->settled = 0;
    if (move.kind == TRANSFER) {
        shift(draft, draft->source = move.at[0], draft->target = move.at[1], draft->count = move.at[2]);
        value(rules, draft, rules->piles[draft->target].lands);
        value(rules, draft, rules->piles[move.at[0]].reacts); /* the source reacts first, as in the engine */
    }
    for (int i = 0; move.kind == SET && i < 4 && move.at[i]; i++) shift(draft, move.at[i] - 1, rules->discards, 1);
    if (move.kind == ACTION) value(rules, draft, rules->actions[move.at[0]][1]);
    uint64_t waiting = draft->changed;
    for (int steps = 0; waiting && steps < 4 * CARDS;) {
        if (value(rules, draft, rules->piles[lowest(waiting)].reacts)) waiting = draft->changed, steps++;
        else waiting &= waiting - 1;
    }
    return (draft->changed | draft->settled) & (((uint64_t)1 << rules->pile_count) - 1);
}

/* Whether nothing needs a card to stay out. game/model/safety.py gives the argument, and is followed here. */
static int is_unneeded(const Rules *rules, const Position *at, const Choices *choices, int card, Faces in_play, Faces ready) {
    const Faces *children = rules->tables[rules->children];
    if (rules->carried && children[card] & in_play) return 0;
    for (Faces seen = 0, waiting = bit(card); (waiting &= ~seen & (rules->come_back ? bit(FACES - 1) * 2 - 1 : in_play));) {
        int face = lowest(waiting);
        if (bit(face) & in_play & ~ready) return 0;
        seen |= bit(face), waiting |= children[face];
        for (int home = 0; rules->come_back && home < rules->pile_count; home++) {
            int beneath = (choices->wanted[home] & bit(face)) != 0;
            for (int depth = 1; rules->piles[home].course && depth <= size(at, home); depth++) {
                if (beneath) waiting |= bit(card_at(at, home, depth));
                beneath |= card_at(at, home, depth) == face;
            }
        }
    }
    return 1;
}

/* A move home that cannot lose the game, or NULL. */
static const Move *safe_move(const Rules *rules, Draft *draft, const Choices *choices) {
    const Position *at = &draft->at;
    Faces in_play = 0, ready = 0, contested = 0;
    for (const Move *move = choices->moves; move < choices->moves + choices->count; move++) {
        if (move->kind != TRANSFER || !rules->piles[move->at[1]].course) continue;
        if (rules->piles[move->at[0]].course || value(rules, draft, rules->piles[move->at[0]].minds)) continue;
        if (!in_play) {
            uint8_t copies[FACE + 1] = {0};
            for (int pile = 0; pile < rules->pile_count; pile++)
                for (int i = at->start[pile]; !rules->piles[pile].course && i < at->start[pile + 1]; i++)
                    copies[at->cards[i] & FACE]++, in_play |= bit(at->cards[i] & FACE);
            for (int home = 0; home < rules->pile_count; home++) {
                int spare = 0, course = rules->piles[home].course;
                Faces wanted = course ? choices->wanted[home] : 0;
                for (int like = 0; wanted && like < rules->pile_count; like++)
                    spare += rules->piles[like].course == course && size(at, like) == size(at, home) && choices->wanted[like] == wanted;
                for (Faces rest = wanted; rest; rest &= rest - 1) spare -= copies[lowest(rest)];
                *(spare < 0 ? &contested : &ready) |= wanted;
            }
        }
        if (is_unneeded(rules, at, choices, card_at(at, move->at[0], 1), in_play, ready & ~contested)) return move;
    }
    return NULL;
}

/* 4. Judging a position. Its fingerprint and its cost are sums over its piles, so a move changes few terms. */

typedef struct {
    uint64_t high, low; /* 128 bits: a million million positions would hardly ever share one */
} Mark;

static Mark first_mark(int kind, int height) {
    uint64_t word = (uint64_t)kind << 32 | (unsigned)height;
    return (Mark){(word + 1) * 0x9E3779B97F4A7C15u, (word + 1) * 0xD1342543DE82EF95u};
}

static Mark fed(Mark mark, uint64_t word) { return (Mark){mix(mark.high + word), mix(mark.low + word)}; }
static int is_same(Mark a, Mark b) { return a.low == b.low && a.high == b.high; }
static Mark plus(Mark a, Mark b) { return (Mark){a.high + b.high, a.low + b.low}; }
static Mark minus(Mark a, Mark b) { return (Mark){a.high - b.high, a.low - b.low}; }
static Mark card_mark(int card) { return fed(first_mark(0, card), UINT64_MAX); }

/* Reads up to a word past the last card. */
static Mark cards_mark(int kind, const uint8_t *cards, int height) {
    static const uint8_t masks[2 * WORD] = {255, 255, 255, 255, 255, 255, 255, 255};
    Mark mark = first_mark(kind, height);
    uint64_t word, mask;
    for (; height > WORD; height -= WORD, cards += WORD) memcpy(&word, cards, WORD), mark = fed(mark, word);
    memcpy(&word, cards, WORD), memcpy(&mask, masks + WORD - height, WORD);
    return fed(mark, word & mask);
}

/* Stocks that can be turned into one another are one. */
static Mark free_stock_mark(const Rules *rules, const Position *at) {
    int stock = rules->pile_count - 1, turned = size(at, stock - 1), left = size(at, stock);
    uint8_t cards[CARDS + WORD] = {0};
    memcpy(cards, at->cards + at->start[stock - 1], (size_t)turned);
    for (int i = 0; i < left; i++) cards[turned + i] = at->cards[at->start[stock + 1] - 1 - i] & FACE;
    return cards_mark(left && turned % rules->free_packet ? -1 - turned : -1, cards, turned + left);
}

/* Where splits are needless, it does not matter which of two like cards a run lies on (see shortcuts.py). So the
 * cards that are built count wherever they lie, and a run hops only to let the card under it go home at once. */
static Mark run_mark(const Faces *follows, int kind, const uint8_t *cards, int height) {
    Mark built = {0, 0};
    for (; height > 1 && follows[slot(cards[height - 2])] & bit(cards[height - 1]); height--)
        built = plus(built, card_mark(cards[height - 1]));
    return plus(built, cards_mark(kind, cards, height));
}

static Mark pile_mark(const Rules *rules, const Position *at, int pile, int late) {
    const Pile *own = &rules->piles[pile];
    const uint8_t *cards = at->cards + at->start[pile];
    int height = size(at, pile), waste = rules->pile_count - 2;
    if (rules->free_packet && pile >= waste) return pile == waste ? free_stock_mark(rules, at) : (Mark){0, 0};
    if (own->essence == RUN_ANYWHERE) return run_mark(rules->tables[own->carries], own->kinds[late], cards, height);
    if (own->essence == EVERY_CARD) return cards_mark(own->kinds[late], cards, height);
    Mark mark = first_mark(own->kinds[late], height);
    for (int i = 0; own->essence == ANY_ORDER && i < height; i++) mark = plus(mark, card_mark(cards[i]));
    return fed(mark, own->essence == TOP_AND_HEIGHT && height ? own->likeness[cards[height - 1]] : 0);
}

/* What can be said of a pile from its own cards. The same piles recur, so these are remembered. */
typedef struct {
    uint64_t key;
    Faces faces;
    int32_t cost, joins;
} Summary;

typedef struct {
    const Rules *rules;
    const Plan *plan;
    Summary remembered[REMEMBERED];
} Judge;

static Summary summary(Judge *judge, int pile, const uint8_t *cards, int height, uint64_t key) {
    Summary *known = &judge->remembered[key % REMEMBERED];
    if (!height || known->key == key) return height ? *known : (Summary){0, 0, 0, 0};
    const Rules *rules = judge->rules;
    const Pile *own = &rules->piles[pile];
    const int32_t *price = judge->plan->prices[pile];
    const Table *tables = rules->tables;
    Summary below = summary(judge, pile, cards, height - 1, cards_mark(own->kinds[0], cards, height - 1).high);
    int face = cards[height - 1] & FACE, under = height > 1 ? cards[height - 2] & FACE : NO_CARD;
    Faces card = bit(face), sooner = below.faces & tables[rules->sooner][face];
    int built = (tables[own->builds][under] & card) != 0, in_run = (tables[own->runs][under] & card) != 0;
    int joined = (tables[rules->joins][under] & card) != 0;
    int cost = price[SOON] * rules->urgency[face] / 8 + (cards[height - 1] >= FACE_DOWN ? price[HIDDEN] : 0);
    if (below.faces & tables[rules->sooner_in_suit][face] && !joined) cost += price[built ? STRANDS : BLOCKS];
    if (sooner && !(in_run && own->carries)) cost += price[COVERS] * ones(sooner) / 2;
    if (built && !in_run) cost += price[LOOSE];
    if (!joined) cost += price[APART];
    if (height > 1 && !built)
        cost += price[GAP] + (sooner ? price[DELAYS] : 0) + (below.faces & tables[own->parents][face] ? price[SMOTHERS] : 0);
    return *known = (Summary){key, below.faces | card, below.cost + cost, below.joins + (joined && own->builds)};
}

/* The faces that could go home now, and those that could within the plan's horizon. */
typedef struct {
    Faces now, next;
} Due;

static Due due_at_home(const Judge *judge, const Position *at) {
    const Rules *rules = judge->rules;
    Due due = {0, 0};
    for (int pile = 0; pile < rules->pile_count; pile++) {
        const Pile *own = &rules->piles[pile];
        Faces wanted = own->is_home && own->feeders ? wants(rules, at, pile) : 0;
        due.now |= wanted;
        for (int ahead = 1; wanted && ahead <= judge->plan->horizon / 8; ahead++)
            due.next |= wanted = rules->tables[own->wants + clamp(size(at, pile) + ahead, own->heights - 1)][lowest(wanted)];
    }
    due.next |= due.now;
    return due;
}

typedef struct {
    int cost, joins;
} Worth;

static Worth pile_worth(Judge *judge, Draft *draft, int pile, Mark mark, Due due) {
    const Pile *own = &judge->rules->piles[pile];
    const int32_t *price = judge->plan->prices[pile];
    const uint8_t *cards = draft->at.cards + draft->at.start[pile];
    int height = size(&draft->at, pile), cost = own->distance ? judge->plan->distance * value(judge->rules, draft, own->distance) / 16 : 0;
    if (height) cost += price[FILLED] + price[CARD] * height + price[DEEP] * height * height / 4;
    if (!height || !own->lifts || own->is_home || (judge->rules->free_packet && pile >= judge->rules->pile_count - 2)) return (Worth){cost, 0};
    if (own->essence != EVERY_CARD) mark = cards_mark(own->kinds[0], cards, height);
    Summary whole = summary(judge, pile, cards, height, mark.high);
    int i = 0;
    if (whole.faces & due.next) {
        while (i < height && !(due.next >> (cards[i] & FACE) & 1)) i++;
        for (int above = i + 1; price[BURIES_NEXT] && above < height; above++) cost += due.next >> (cards[above] & FACE) & 1 ? 0 : price[BURIES_NEXT];
        while (i < height && whole.faces & due.now && !(due.now >> (cards[i] & FACE) & 1)) i++;
        if (whole.faces & due.now) cost += price[BURIES] * (height - 1 - i);
    }
    return (Worth){cost + whole.cost, whole.joins};
}

/* Send every card home as if any could wait aside, and price those that have to. This sees cards that block one
 * another across several piles. It is slow, so it is asked only of a position that is about to be expanded. */
static int tangle_cost(const Rules *rules, const Plan *plan, const Position *at) {
    uint8_t left[PILES], piles[PILES], homes[PILES], aside[FACE + 1] = {0};
    Faces wanted[PILES], due = 0, free = 0;
    int pile_count = 0, home_count = 0, cost = 0;
    for (int pile = 0; plan->tangles && pile < rules->pile_count; pile++) {
        left[pile] = (uint8_t)size(at, pile);
        if (rules->piles[pile].is_home) homes[home_count++] = (uint8_t)pile, due |= wanted[pile] = wants(rules, at, pile);
        else if (plan->prices[pile][TANGLES] && left[pile]) piles[pile_count++] = (uint8_t)pile;
        else for (int i = at->start[pile]; i < at->start[pile + 1]; i++) aside[at->cards[i] & FACE]++, free |= bit(at->cards[i] & FACE);
    }
    for (int last = 0; due && pile_count;) {
        int face, best = -1, least = due & free ? 1 : CARDS;
        for (int i = 0, place = last; i < pile_count && least; i++, place = place + 1 < pile_count ? place + 1 : 0) {
            const uint8_t *top = at->cards + at->start[piles[place]] + left[piles[place]] - 1;
            for (int depth = 0; depth < least && depth < left[piles[place]]; depth++)
                if (due >> (top[-depth] & FACE) & 1) least = depth, best = place;
        }
        if (best >= 0) {
            const Pile *own = &rules->piles[piles[best]];
            const uint8_t *card = at->cards + at->start[piles[best]] + left[piles[best]] - 1;
            for (int depth = 0; depth < least; depth++, card--) {
                int is_carried = depth + 1 < least && rules->tables[own->carries][slot(card[-1])] & bit(*card);
                aside[*card & FACE]++, free |= bit(*card & FACE), cost += is_carried ? 0 : plan->prices[piles[best]][TANGLES];
            }
            face = *card & FACE, last = best;
            if (!(left[piles[best]] = (uint8_t)(left[piles[best]] - least - 1))) piles[best] = piles[--pile_count], last = 0;
        } else if (!(due & free)) break;
        else if (!--aside[face = lowest(due & free)]) free ^= bit(face);
        Faces card = bit(face);
        due = 0;
        for (const uint8_t *home = homes; home < homes + home_count; due |= wanted[*home++]) {
            const Pile *own = &rules->piles[*home];
            if (wanted[*home] & card) wanted[*home] = rules->tables[own->wants + clamp(++left[*home], own->heights - 1)][face], card = 0;
        }
    }
    return cost;
}

/* 5. The search: best first, within queues that are served in turn, so that no stage of the game starves. */

enum { GOING_ON, WON, EXHAUSTED, EXHAUSTED_NARROWLY, FULL };

typedef struct {
    int32_t cost;
    uint32_t parent;
    Move move;
} Entry; /* a position that waits is kept only as a move from its parent */

typedef struct {
    Entry *entries;
    size_t count, room;
} Queue;

typedef struct {
    uint32_t parent, depth;
    Move move;
    int32_t tangle_cost;
} Node; /* its position follows it, cut short to the game's cards */

typedef struct {
    const Rules *rules;
    const Plan *plan;
    Judge judge;
    char *nodes;
    Mark *seen; /* an open hash table */
    int64_t looks; /* at a position: to expand it, or after a move or a click */
    size_t node_size, node_count, node_room, seen_count, seen_room, bytes, most_bytes;
    int state, stage, last_stage, turn_left, left_out, best_done;
    Entry winner;
    Queue queues[STAGES];
    uint16_t outcomes[OUTCOMES];
    Choices choices;
} Search;

static Node *node_at(const Search *search, size_t index) { return (Node *)(void *)(search->nodes + index * search->node_size); }

/* Whether the search may have so much more memory. If not, it is over. */
static int afford(Search *search, size_t more) {
    if ((search->bytes += more) > search->most_bytes) search->state = FULL;
    return search->state != FULL;
}

static void *grown(Search *search, void *items, size_t *room, size_t item_size) {
    size_t more = *room / 2 + 16;
    void *larger = afford(search, more * item_size) ? realloc(items, (*room + more) * item_size) : NULL;
    if (larger) *room += more;
    else search->state = FULL;
    return larger ? larger : items;
}

static Mark *place_for(Mark *table, size_t room, Mark mark) {
    size_t place = (size_t)mark.high & (room - 1);
    while (table[place].low && !is_same(table[place], mark)) place = (place + 1) & (room - 1);
    return &table[place];
}

static int is_new(Search *search, Mark mark) {
    size_t room = search->seen_room;
    if (4 * search->seen_count >= 3 * room) {
        size_t larger = !room ? 1024 : room < 1 << 18 ? 4 * room : 2 * room;
        Mark *table = afford(search, larger * sizeof(Mark)) ? calloc(larger, sizeof(Mark)) : NULL;
        if (!table) return search->state = FULL, 0;
        for (size_t i = 0; i < room; i++)
            if (search->seen[i].low) *place_for(table, larger, search->seen[i]) = search->seen[i];
        free(search->seen);
        search->seen = table, search->seen_room = larger, search->bytes -= room * sizeof(Mark);
    }
    mark.low |= 1; /* 0 is an empty place */
    Mark *place = place_for(search->seen, search->seen_room, mark);
    if (place->low) return 0;
    *place = mark, search->seen_count++;
    return 1;
}

static int before(Entry a, Entry b) { return a.cost != b.cost ? a.cost < b.cost : a.parent > b.parent; }

static void push(Search *search, int stage, Entry entry) {
    Queue *queue = &search->queues[stage];
    if (queue->count == queue->room) queue->entries = grown(search, queue->entries, &queue->room, sizeof(Entry));
    if (search->state == FULL) return;
    size_t place = queue->count++;
    for (; place && before(entry, queue->entries[(place - 1) / 2]); place = (place - 1) / 2) queue->entries[place] = queue->entries[(place - 1) / 2];
    queue->entries[place] = entry;
    if (stage > search->last_stage) search->last_stage = stage;
}

static Entry pop(Queue *queue) {
    Entry *entries = queue->entries, first = entries[0], last = entries[--queue->count];
    size_t place = 0;
    for (size_t child = 1; child < queue->count; place = child, child = 2 * child + 1) {
        child += child + 1 < queue->count && before(entries[child + 1], entries[child]);
        if (!before(entries[child], last)) break;
        entries[place] = entries[child];
    }
    entries[place] = last;
    return first;
}

/* The position that is being expanded, pile by pile, from which each child is judged by what changed. */
typedef struct {
    uint32_t node;
    int depth, late, cost, joins, freedom;
    uint64_t homes, watchers; /* the foundations; the piles whose distance may change with the one before */
    Due due;
    Mark sum, marks[PILES];
    Worth worths[PILES];
} Parent;

/* Whether a transfer is not worth trying. If a win might need it after all, the search can prove no loss. */
static int is_left_out(Search *search, const Parent *parent, const Position *at, Move move) {
    const Rules *rules = search->rules;
    const Pile *source = &rules->piles[move.at[0]], *target = &rules->piles[move.at[1]];
    for (int like = move.at[1] - 1; !size(at, move.at[1]) && like >= 0; like--) /* one space stands for its kind */
        if (!size(at, like) && rules->piles[like].kinds[parent->late] == target->kinds[parent->late]) return 1;
    if (!(search->plan->narrow || rules->splits_needless) || target->is_home) return 0;
    int under = card_at(at, move.at[0], move.at[2] + 1), card = card_at(at, move.at[0], move.at[2]);
    const Faces *joins = rules->tables[rules->joins], *runs = rules->tables[source->runs];
    int splits = source->carries && target->carries && runs[slot(under)] & bit(card) && !(parent->due.now & bit(under));
    if (splits && rules->splits_needless) return 1;
    if (rules->joins_count) splits = splits && joins[slot(under)] & bit(card) && !(joins[slot(card_at(at, move.at[1], 1))] & bit(card));
    return search->plan->narrow && (splits || source->is_home) && (search->left_out = 1);
}

/* The fingerprint of a position that differs from the parent in the `changed` piles, which get `marks`. */
static Mark child_mark(const Rules *rules, const Parent *parent, const Position *at, uint64_t changed, Mark *marks) {
    Mark mark = parent->sum;
    for (; changed; changed &= changed - 1) {
        int pile = lowest(changed);
        marks[pile] = pile_mark(rules, at, pile, parent->late);
        mark = plus(mark, minus(marks[pile], parent->marks[pile]));
    }
    return plus(mark, first_mark(0, at->counters[0] | at->counters[1] << 8 | at->counters[2] << 16));
}

/* Make a move from `before`, where its clicks have been made, and queue it if it leads somewhere new. */
static void try_move(Search *search, const Parent *parent, const Draft *before, Move move, int clicks, int is_safe) {
    const Rules *rules = search->rules;
    const Plan *plan = search->plan;
    Draft after = *before;
    Mark marks[PILES];
    uint64_t changed = make_move(rules, &after, move), stocks = (uint64_t)3 << (rules->pile_count - 2), outcome = 0;
    if (clicks || (rules->free_packet && changed & stocks)) changed |= stocks;
    Mark mark = child_mark(rules, parent, &after.at, changed, marks);
    search->looks++;
    if (move.kind == TRANSFER && rules->piles[move.at[0]].essence == RUN_ANYWHERE && is_same(mark, child_mark(rules, parent, &after.at, 0, marks)))
        move.notes = HOPS;
    if (move.notes ? !size(&after.at, move.at[0]) : !is_new(search, mark)) return;
    move.clicks = (uint16_t)clicks;
    Entry entry = {parent->cost + plan->move * parent->depth / 4 - parent->freedom, parent->node, move};
    if (value(rules, &after, rules->won)) search->state = WON, search->winner = entry;
    Due due = changed & parent->homes ? due_at_home(&search->judge, &after.at) : parent->due;
    uint64_t judged = due.now == parent->due.now ? changed | (changed << 1 & parent->watchers) : ((uint64_t)1 << rules->pile_count) - 1;
    int joins = parent->joins;
    for (; judged; judged &= judged - 1) {
        int pile = lowest(judged), is_changed = changed >> pile & 1;
        Worth worth = pile_worth(&search->judge, &after, pile, is_changed ? marks[pile] : parent->marks[pile], due);
        entry.cost += worth.cost - parent->worths[pile].cost, joins += worth.joins - parent->worths[pile].joins;
        outcome += is_changed ? marks[pile].high : 0;
    }
    int done = clamp(value(rules, &after, rules->done) + (rules->joins_count ? joins : 0), CARDS);
    int dealt = plan->by_dealt ? clamp(value(rules, &after, rules->dealt), 8 * CARDS) : 0;
    int stage = clamp((plan->by_dealt * dealt + plan->by_done * done + plan->by_moves * parent->depth) / 64, STAGES - 1);
    uint16_t *times = &search->outcomes[mix(outcome + (uint64_t)stage) % OUTCOMES];
    if (move.kind != ACTION && !is_safe) entry.cost += plan->stale * *times / 4, *times = (uint16_t)clamp(*times + 1, UINT16_MAX);
    entry.cost += (int)((mix(mark.low + (uint64_t)plan->whim_seed) >> 32) * ((uint64_t)plan->whim + 1) >> 32) - plan->undone * done;
    if (done > search->best_done) search->best_done = done;
    if (search->state == GOING_ON) push(search, stage, entry);
}

static void try_moves(Search *search, const Parent *parent, const Draft *before, int clicks) {
    const Choices *choices = &search->choices;
    for (const Move *move = choices->moves; move < choices->moves + choices->count && search->state == GOING_ON; move++)
        if (move->kind != TRANSFER || !is_left_out(search, parent, &before->at, *move)) try_move(search, parent, before, *move, clicks, 0);
}

/* Click on and on, trying only the moves that use the stock or waste: any other could be made before the clicks. */
static void try_clicks(Search *search, const Parent *parent, Draft *draft) {
    const Rules *rules = search->rules;
    int waste = rules->pile_count - 2;
    uint8_t met[CARDS + 1] = {0};
    Mark marks[PILES];
    for (int clicks = 1; search->state == GOING_ON && may_act(rules, draft, 0); clicks++) {
        met[size(&draft->at, waste)] = 1, search->looks++;
        value(rules, draft, rules->actions[0][1]);
        if (rules->free_packet ? met[size(&draft->at, waste)] : !is_new(search, child_mark(rules, parent, &draft->at, (uint64_t)3 << waste, marks))) return;
        if ((search->choices.overflowed |= clicks > MOST_CLICKS)) return;
        list_plays(rules, draft, &search->choices, waste);
        try_moves(search, parent, draft, clicks);
    }
}

static void keep_homing(const Rules *rules, Choices *choices, int source) {
    int kept = 0;
    for (const Move *move = choices->moves; move < choices->moves + choices->count; move++)
        if (move->kind == TRANSFER && move->at[0] == source && rules->piles[move->at[1]].is_home) choices->moves[kept++] = *move;
    choices->count = kept;
}

static void expand(Search *search, Draft *draft, uint32_t node, uint32_t depth) {
    const Rules *rules = search->rules;
    int folds = rules->clicks_wait && (rules->free_packet || search->plan->folds);
    Parent parent;
    memset(&parent, 0, offsetof(Parent, marks));
    parent.node = node, parent.depth = (int)depth + 1, parent.late = value(rules, draft, rules->is_late) != 0;
    parent.due = due_at_home(&search->judge, &draft->at), parent.cost = node_at(search, node)->tangle_cost;
    for (int pile = 0; pile < rules->pile_count; pile++) {
        parent.sum = plus(parent.sum, parent.marks[pile] = pile_mark(rules, &draft->at, pile, parent.late));
        parent.worths[pile] = pile_worth(&search->judge, draft, pile, parent.marks[pile], parent.due);
        parent.cost += parent.worths[pile].cost, parent.joins += parent.worths[pile].joins;
        parent.homes |= (uint64_t)(rules->piles[pile].is_home != 0) << pile;
        parent.watchers |= (uint64_t)(rules->piles[pile].distance != 0) << pile;
    }
    list_moves(rules, draft, &search->choices, folds);
    parent.freedom = search->plan->freedom * clamp(search->choices.count, 8) / 2;
    const Move *safe = safe_move(rules, draft, &search->choices), last = node_at(search, node)->move;
    if (last.notes & HOPS && !safe) keep_homing(rules, &search->choices, last.at[0]), folds = 0;
    if (safe) try_move(search, &parent, draft, *safe, 0, 1);
    else try_moves(search, &parent, draft, 0);
    if (folds && !safe) try_clicks(search, &parent, draft);
}

static void visit(Search *search, Draft *draft, uint32_t parent, uint32_t depth, Move move, int tangles) {
    if (search->node_count == search->node_room) search->nodes = grown(search, search->nodes, &search->node_room, search->node_size);
    if (search->state == FULL) return;
    Node *node = node_at(search, search->node_count);
    *node = (Node){parent, depth, move, tangles}, search->looks++;
    memcpy(node + 1, &draft->at, search->node_size - sizeof(Node));
    expand(search, draft, (uint32_t)search->node_count++, depth);
}

/* Overwrite a draft with a node's position. */
static void recall(const Search *search, size_t node, Draft *draft) {
    memcpy(&draft->at, node_at(search, node) + 1, search->node_size - sizeof(Node));
}

/* 6. What Python calls */

static int is_program(Program program, int terms) { return program >= 0 || ~program < terms; }
static int is_within(int number, int count) { return number >= 0 && number < count; }

/* Whether every index is in range, and no program can call itself. */
static int are_sound(const Rules *rules, const Position *at) {
    int terms = rules->term_count, tables = rules->table_count, piles = rules->pile_count;
    int sound = piles > 1 && piles < PILES && tables > 0 && is_within(rules->set_count, SETS + 1) && is_within(rules->action_count, 256) &&
                is_within(rules->discards, piles) && is_within(rules->free_packet, rules->action_count ? CARDS : 1) &&
                is_within(rules->children, tables) && is_within(rules->sooner, tables) && is_within(rules->sooner_in_suit, tables) &&
                is_within(rules->joins, tables) && (!rules->clicks_wait || rules->action_count);
    const Program whole[] = {rules->won, rules->is_late, rules->done, rules->dealt, rules->set_allows};
    for (size_t i = 0; i < sizeof whole / sizeof *whole; i++) sound &= is_program(whole[i], terms);
    for (int i = 0; sound && i < terms; i++) {
        Term term = rules->terms[i];
        sound = is_within(term.op, OPS) && is_program(term.a, i) && is_program(term.b, i) && is_program(term.c, i);
    }
    for (int i = 0; sound && i < rules->set_count; i++) sound = rules->sets[i] != 0;
    for (int i = 0; sound && i < rules->action_count; i++) sound = is_program(rules->actions[i][0], terms) && is_program(rules->actions[i][1], terms);
    for (int i = 0; sound && i < PILES; i++) {
        const Pile *own = &rules->piles[i];
        const Program programs[] = {own->lifts, own->allows, own->lands, own->reacts, own->minds, own->distance};
        const int32_t used[] = {own->carries, own->wants, own->builds, own->runs, own->parents};
        for (size_t each = 0; each < sizeof programs / sizeof *programs; each++) sound &= is_program(programs[each], terms);
        for (size_t each = 0; each < sizeof used / sizeof *used; each++) sound &= is_within(used[each], tables);
        sound = sound && at->start[i] <= at->start[i + 1] && (i >= piles || is_within(own->heights - 1, tables - own->wants));
    }
    sound = sound && !at->start[0] && at->start[piles] == rules->card_count && at->start[PILES] == rules->card_count;
    for (int i = 0; sound && i < rules->card_count; i++) sound = (at->cards[i] & ~FACE_DOWN) < FACES;
    return sound;
}

EXPORT int kernel_size_of_rules(void) { return (int)sizeof(Rules); }

EXPORT void kernel_free(Search *search) {
    for (int stage = 0; stage < STAGES; stage++) free(search->queues[stage].entries);
    free(search->nodes), free(search->seen), free(search);
}

/* NULL if the tables are unsound. They and the plan must outlive the search. */
EXPORT Search *kernel_start(const Rules *rules, const Plan *plan, const Position *start, size_t most_bytes) {
    Search *search = are_sound(rules, start) && plan->whim >= 0 ? calloc(1, sizeof(Search)) : NULL;
    if (!search) return NULL;
    search->rules = rules, search->plan = plan, search->most_bytes = most_bytes;
    search->judge.rules = rules, search->judge.plan = plan;
    search->node_size = (sizeof(Node) + offsetof(Position, cards) + (size_t)rules->card_count + 3) / 4 * 4;
    Draft draft = {.at = *start};
    visit(search, &draft, 0, 0, (Move){0}, tangle_cost(rules, plan, start));
    return search;
}

/* Spend about `most` more effort, and give the state. `figures` gets the effort so far, and the best progress. */
EXPORT int kernel_run(Search *search, int most, int32_t figures[2]) {
    Draft draft = {0};
    int64_t end = search->looks + (int64_t)most * LOOKS;
    for (int idle = 0; search->looks < end && search->state == GOING_ON;) {
        Queue *queue = &search->queues[search->stage];
        if (!queue->count || search->turn_left <= 0) {
            search->stage = search->stage < search->last_stage ? search->stage + 1 : 0;
            search->turn_left = search->plan->turn > 0 ? search->plan->turn : 1;
            if (++idle > search->last_stage + 2) search->state = search->left_out || search->choices.overflowed ? EXHAUSTED_NARROWLY : EXHAUSTED;
            continue;
        }
        Entry entry = pop(queue);
        recall(search, entry.parent, &draft);
        make_move(search->rules, &draft, entry.move);
        const Node *parent = node_at(search, entry.parent);
        int tangles = tangle_cost(search->rules, search->plan, &draft.at);
        search->looks += search->plan->tangles ? search->rules->card_count / 16 : 0;
        if (tangles > parent->tangle_cost && !(entry.move.notes & PUT_BACK))
            entry.cost += tangles - parent->tangle_cost, entry.move.notes |= PUT_BACK, push(search, search->stage, entry);
        else visit(search, &draft, entry.parent, parent->depth + 1, entry.move, tangles);
        search->turn_left--, idle = 0;
    }
    figures[0] = (int32_t)(search->looks / LOOKS), figures[1] = search->best_done;
    return search->state;
}

/* The length of the win. Its moves are written if there is room for them. */
EXPORT int kernel_win(const Search *search, Move *moves, int room) {
    if (search->state != WON) return 0;
    int length = (int)node_at(search, search->winner.parent)->depth + 1;
    Node step = {search->winner.parent, 0, search->winner.move, 0};
    for (int i = length - 1; length <= room && i >= 0; i--) {
        moves[i] = step.move;
        step = *node_at(search, step.parent);
    }
    return length;
}

/* For comparing with the engine: each legal move, where it leads, and whether that wins. Gives their number. */
EXPORT int kernel_moves(Search *search, Move *moves, Position *afters, int32_t *wins, int room, int32_t *safe) {
    Draft draft = {0};
    Choices *choices = &search->choices;
    if (!search->node_count) return 0;
    recall(search, 0, &draft);
    list_moves(search->rules, &draft, choices, 0);
    const Move *found = safe_move(search->rules, &draft, choices);
    *safe = found ? (int32_t)(found - choices->moves) : -1;
    for (int i = 0; i < choices->count && i < room; i++) {
        Draft after = draft;
        make_move(search->rules, &after, moves[i] = choices->moves[i]);
        afters[i] = after.at, wins[i] = value(search->rules, &after, search->rules->won) != 0;
    }
    return choices->count;
}
