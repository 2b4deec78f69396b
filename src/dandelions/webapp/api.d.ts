// Written by `make types` from `service/requests.py` and its handlers. Do not edit it.

export interface Routes {
  /** Make a table for `game` and perhaps `options`, or else from `record`. */
  "POST /api/tables": {
    body: {
      game?: string | null;
      options?: Record<string, string | number> | null;
      record?: string | null;
      events?: number | null;
      seats: string[];
      names?: string[] | null;
      hints?: boolean | null;
      pair?: boolean;
    };
    reply: MadeTable;
  };
  /** Make many tables alike, each with its own dice and token. Either all are made or none. */
  "POST /api/batches": {
    body: {
      count: number;
      game?: string | null;
      options?: Record<string, string | number> | null;
      record?: string | null;
      events?: number | null;
      seats: string[];
      names?: string[] | null;
      hints?: boolean | null;
      pair?: boolean;
    };
    reply: Batch;
  };
  /** A few facts about each of many tables. */
  "GET /api/tables": {
    reply: Listing;
  };
  /** The table as anyone may see it. */
  "GET /api/tables/{id}": {
    reply: Table;
  };
  /** What the table's socket would push to the bearer of a token, or to a watcher. It is for the app's pages. */
  "GET /api/tables/{id}/view": {
    reply: View;
  };
  /** What a token holds, and may do. */
  "GET /api/tables/{id}/you": {
    reply: You;
  };
  /** Play a move, or resign. The reply comes once the move is stored. */
  "POST /api/tables/{id}/moves": {
    body: {
      /** The version of the table that the sender is looking at. */
      version: number;
      /** One of `legal_moves`, or `resign=SEAT` at any time in a two-player game. */
      move: string;
    };
    reply: Table;
  };
  /** Go back to before one's own last move, or ask the other people to allow that. */
  "POST /api/tables/{id}/undo": {
    body: {
      /** The version of the table that the sender is looking at. */
      version: number;
    };
    reply: Table;
  };
  /** Allow a takeback. With `accept` false, decline it or withdraw one's own request. */
  "POST /api/tables/{id}/takeback": {
    body: {
      /** The version of the table that the sender is looking at. */
      version: number;
      accept: boolean;
    };
    reply: Table;
  };
  /** Play all the remaining turns of a game that is `settled`. */
  "POST /api/tables/{id}/finish": {
    body: {
      /** The version of the table that the sender is looking at. */
      version: number;
    };
    reply: Table;
  };
  /** Rename a seat of one's own. With `to`, open a seat, take it, or give it to the computer. */
  "POST /api/tables/{id}/seats/{seat}": {
    body: {
      to?: string | null;
      name?: string | null;
    };
    reply: Table;
  };
  /**
   * The next game, with the seats rotated. Everyone who asks gets the same one. With `pair`, a single game becomes the
   * first of a pair, and the next game is its second.
   */
  "POST /api/tables/{id}/rematch": {
    reply: Rematch;
  };
  /** Take an open seat. By default it is the first one. */
  "POST /api/tables/{id}/join": {
    body: {
      name?: string | null;
      seat?: number | null;
      token?: string | null;
    };
    reply: Joined;
  };
  /** Get a link that moves a token's seats to another device, or its place as referee if it has no seat. */
  "POST /api/tables/{id}/carry": {
    reply: Ticket;
  };
  /** Trade a code from `carry` for a new token. The old token loses what was carried. */
  "POST /api/tables/{id}/claim": {
    body: {
      code: string;
      token?: string | null;
    };
    reply: Claimed;
  };
  /** Take the computer's turn, if it is still due at this version. A server does this without being asked. */
  "POST /api/tables/{id}/computer": {
    body: {
      /** The version of the table that the sender is looking at. */
      version: number;
    };
    reply: Empty;
  };
  /** Start a game by message, for two players. */
  "POST /api/messages": {
    body: {
      game: string;
      options?: Record<string, string | number> | null;
      seat?: number;
      name?: string;
      hints?: boolean;
      pair?: boolean;
    };
    reply: HeldTable;
  };
  /** Bring a link's moves to this browser's table of that game, or make the table. No move is ever removed. */
  "POST /api/messages/open": {
    body: {
      /** The link, or any text that holds it. */
      link: string;
      held?: Record<string, string> | null;
      name?: string;
    };
    reply: OpenedLink;
  };
  /** The link that carries the game as it stands. */
  "GET /api/tables/{id}/link": {
    reply: GameLink;
  };
  /** Note that a link with the first `events` events has been sent, after which those moves cannot be taken back. */
  "POST /api/tables/{id}/sent": {
    body: {
      events: number;
    };
    reply: Table;
  };
  /** Take the other seat of a game by message, and leave one's own to the friend. */
  "POST /api/tables/{id}/switch": {
    body: {
      /** The version of the table that the sender is looking at. */
      version: number;
    };
    reply: Table;
  };
  /** Every game with its options, and the computer's levels. */
  "GET /api/games": {
    reply: Catalog;
  };
  /** The rules under the options in the query. */
  "GET /api/games/{name}/rules": {
    reply: RulebookSection[];
  };
  /** Read the bytes of a record file, and write the record out again. */
  "POST /api/study/record": {
    body: Blob;
    reply: Rewritten;
  };
  /** A record's `seats` and `names` as a new table takes them, and the names `left_out` for want of a seat. */
  "POST /api/study/seating": {
    body: {
      record: string;
    };
    reply: Seating;
  };
  /**
   * The frame at the end of a line of play, with its record, its log and each event's notation. The line is a record or
   * a new game. In this order, `correct` replaces the event at an index, the line is cut to `events` events, `add` is
   * entered, and `roll` rolls what is due.
   */
  "POST /api/study/frame": {
    body: {
      /** The seat that the reply calls "you". */
      you?: number | null;
      record?: string | null;
      game?: string | null;
      options?: Record<string, string | number> | null;
      correct?: [number, string] | null;
      events?: number | null;
      add?: string[];
      roll?: boolean;
      seed?: number | null;
    };
    reply: Moment;
  };
  /** What the coach can mark on the board without the engine, if anything. */
  "POST /api/study/overlay": {
    body: {
      /** The seat that the reply calls "you". */
      you?: number | null;
      record: string;
    };
    reply: Outlook;
  };
  /** A hint in steps: a nudge, the move, and why. */
  "POST /api/study/hint": {
    body: {
      /** The seat that the reply calls "you". */
      you?: number | null;
      record: string;
    };
    reply: Hint;
  };
  /** The value of every legal move, and why. */
  "POST /api/study/analysis": {
    body: {
      /** The seat that the reply calls "you". */
      you?: number | null;
      record: string;
    };
    reply: Values;
  };
  /** Where a game was won and lost. */
  "POST /api/study/review": {
    body: {
      /** The seat that the reply calls "you". */
      you?: number | null;
      record: string;
    };
    reply: Review;
  };
  /** The kinds of puzzle, and each game's sheets for paper. */
  "GET /api/puzzles": {
    reply: PuzzleCatalog;
  };
  /** Every challenge of the trail, by game and rule set. */
  "GET /api/trail": {
    reply: Trail;
  };
  /** Each game's guide to playing well. */
  "GET /api/guides": {
    reply: Guides;
  };
  /** The puzzle of a date, which is the same everywhere. */
  "GET /api/puzzles/daily/{day}": {
    reply: Opened;
  };
  /** A new puzzle. Without a game, it is of the first game that has puzzles. Without a difficulty, it is easy. */
  "POST /api/puzzles/new": {
    body: {
      game?: string | null;
      options?: Record<string, string | number>;
      difficulty?: string | null;
      seed?: number | null;
    };
    reply: Opened;
  };
  /** The exercise with this name, or a refusal that says why it cannot be one. */
  "POST /api/exercises/open": {
    body: {
      /** `puzzle:RECORD`, `trail:ID`, `guide:ID` or `mistake:TURN:RECORD`. */
      exercise: string;
    };
    reply: Opened;
  };
  /** Whether a move keeps the goal, and the play that follows it. `played` has the events of the earlier lines. */
  "POST /api/exercises/move": {
    body: {
      /** `puzzle:RECORD`, `trail:ID`, `guide:ID` or `mistake:TURN:RECORD`. */
      exercise: string;
      move: string;
      played?: string[];
    };
    reply: Judgement;
  };
  /** Puzzles with their answers, a board or the rules, as pages to print. */
  "POST /api/paper": {
    body: {
      sheet: string;
      game?: string | null;
      options?: Record<string, string | number>;
      title?: string;
      count?: number;
      difficulty?: string | null;
      side?: string | null;
      seed?: number | null;
    };
    reply: Printed;
  };
  /** Every kind of mistake in words, by its id. */
  "GET /api/progress/kinds": {
    reply: KindsOfMistake;
  };
  /** How well these seats played a game, and which of their mistakes are worth practising. */
  "POST /api/progress/tally": {
    body: {
      record: string;
      seats: number[];
    };
    reply: GameTally;
  };
  /** A fresh puzzle in which the same kind of mistake can be made as in a `mistake:` exercise. */
  "POST /api/progress/alike": {
    body: {
      /** `puzzle:RECORD`, `trail:ID`, `guide:ID` or `mistake:TURN:RECORD`. */
      exercise: string;
      seed: number;
    };
    reply: Opened;
  };
  /** Make a class. On the static site it is an offline class, since no pupil could reach it. */
  "POST /api/classes": {
    body: {
      name: string;
      /** The teacher's key. It is needed only on a server whose host has set one. */
      key?: string | null;
    };
    reply: MadeClass;
  };
  /** The class that has a code, and the listed names in it that nobody has used yet. */
  "POST /api/classes/find": {
    body: {
      /** In any case. Spaces and hyphens are ignored. */
      code: string;
    };
    reply: Welcome;
  };
  /**
   * Sign in with a card, on any number of devices. Or join under a new name, or a listed one that nobody has used.
   * `token` is for joining by name. A card always gives the same token, so that request can be repeated as it is.
   */
  "POST /api/classes/join": {
    body: {
      /** In any case. Spaces and hyphens are ignored. */
      code: string;
      name?: string | null;
      card?: string | null;
      token?: string | null;
    };
    reply: JoinedClass;
  };
  /** All that the teacher's page shows. */
  "GET /api/classes/{id}": {
    reply: ClassView;
  };
  /** Rename the class, open or close it to new pupils, or choose the game that the teacher's page will start next. */
  "POST /api/classes/{id}": {
    body: {
      name?: string | null;
      is_open?: boolean | null;
      next_round?: RoundChoice | null;
    };
    reply: ClassView;
  };
  /** Delete a class for good, with its pupils, tables and homework. This works even if the class is damaged. */
  "DELETE /api/classes/{id}": {
    reply: Empty;
  };
  /** Add a list of names, or the names in a paste. A paste is refused unless it is clear which cells are names. */
  "POST /api/classes/{id}/roster": {
    body: {
      text?: string | null;
      names?: string[] | null;
    };
    reply: AddedNames;
  };
  /** Lay out a paste or a CSV file as a grid, and propose its names. Nothing is stored. */
  "POST /api/classes/{id}/roster/preview": {
    body: Blob;
    reply: RosterPreview;
  };
  /** What stands in the way of adding each of these names. Nothing is stored. */
  "POST /api/classes/{id}/roster/check": {
    body: {
      names: string[];
    };
    reply: CheckedNames;
  };
  /** Remove these pupils in one step, except any who have joined or been paired. */
  "POST /api/classes/{id}/roster/undo": {
    body: {
      pupils: string[];
    };
    reply: UndoneAddition;
  };
  /**
   * Rename a pupil, or mark them absent or present. An absence frees their partner if they have not yet moved. An
   * offline class cannot tell who has moved, so its round stays as it is until the teacher pairs it again.
   */
  "POST /api/classes/{id}/pupils/{pupil}": {
    body: {
      name?: string | null;
      is_absent?: boolean | null;
    };
    reply: ClassView;
  };
  /** Delete a pupil's name, answers and reviews. Their partners keep their finished games and their points. */
  "DELETE /api/classes/{id}/pupils/{pupil}": {
    reply: ClassView;
  };
  /** Give a pupil a new card. The old card and all their devices stop working. They keep their seats and points. */
  "POST /api/classes/{id}/pupils/{pupil}/move": {
    reply: PupilCard;
  };
  /** Every pupil's card. A card stays the same until it is replaced. */
  "GET /api/classes/{id}/cards": {
    reply: PupilCards;
  };
  /** The card of the pupil who asks. */
  "GET /api/classes/{id}/pupil/card": {
    reply: PupilCard;
  };
  /**
   * Pair the pupils who are present, and make their tables. Repeating a request with the same `number` starts no second
   * round. Nor do simultaneous requests without one.
   */
  "POST /api/classes/{id}/rounds": {
    body: {
      game: string;
      options?: Record<string, string | number> | null;
      number?: number | null;
      pair?: boolean | null;
      hints?: boolean | null;
    };
    reply: RoundView;
  };
  /** Pair those who came after the round began and those who have a bye. */
  "POST /api/classes/{id}/late": {
    reply: ClassView;
  };
  "GET /api/classes/{id}/rounds/{number}": {
    reply: RoundView;
  };
  /** Give each pupil at a board, or the pupil with a bye, 0, 0.5 or 1. Null goes back to the result as played. */
  "POST /api/classes/{id}/rounds/{number}/boards/{board}": {
    body: {
      points: number[] | null;
    };
    reply: RoundView;
  };
  "GET /api/classes/{id}/standings": {
    reply: Standings;
  };
  /** The standings for a spreadsheet, in the language and the region of Accept-Language. */
  "GET /api/classes/{id}/standings.csv": {
    reply: Blob;
  };
  /** Where a pupil should be playing. At a pair's half-time this begins its second game. */
  "GET /api/classes/{id}/me": {
    reply: Place;
  };
  /** All that a pupil's page shows. */
  "GET /api/classes/{id}/pupil": {
    reply: PupilView;
  };
  /** A table against the computer, for a pupil with a bye. It counts neither for points nor in the report. */
  "POST /api/classes/{id}/computer": {
    body: {
      level?: string;
    };
    reply: PracticeGame;
  };
  /**
   * The teacher sets homework. If the class has a homework with this title and these tasks, that one gets the new due
   * date, and is mended if it is damaged.
   */
  "POST /api/classes/{id}/homework": {
    body: {
      title: string;
      tasks: WantedTask[];
      due?: string | null;
    };
    reply: HomeworkId;
  };
  /** The teacher sets homework of new puzzles. Repeating a title and `seed` sets no second homework. */
  "POST /api/classes/{id}/homework/puzzles": {
    body: {
      title: string;
      count?: number;
      difficulty?: string;
      due?: string | null;
      seed?: number | null;
    };
    reply: HomeworkId;
  };
  /** The homeworks, newest first, and the ids of any that are damaged, which the teacher can only delete. */
  "GET /api/classes/{id}/homework": {
    reply: HomeworkList;
  };
  /** For the teacher: what each pupil solved, at which try, and their wrong moves. */
  "GET /api/classes/{id}/homework/{key}": {
    reply: HomeworkResults;
  };
  /**
   * The results for a spreadsheet, in the language and the region of Accept-Language. A task's cell has the try that
   * solved it, or 0 if it is not solved. It is empty if the task was not begun. A homework with a due date has a last
   * column, which counts the tasks that have a late answer.
   */
  "GET /api/classes/{id}/homework/{key}/results.csv": {
    reply: Blob;
  };
  /** Delete a homework. Its answers are deleted first, so an interrupted deletion can be repeated. */
  "DELETE /api/classes/{id}/homework/{key}": {
    reply: Empty;
  };
  /** A pupil's homeworks, newest first, with how far they are in each task. */
  "GET /api/classes/{id}/pupil/homework": {
    reply: OwnHomework;
  };
  /** A task where the pupil left it. One that is solved is back at its first position. */
  "GET /api/classes/{id}/pupil/homework/{key}/{number}": {
    reply: OpenTask;
  };
  /**
   * Judge a move, and store it before replying. `answers` is how many the pupil had given in this task when they made
   * this move, by which a repeated request is recognised.
   */
  "POST /api/classes/{id}/pupil/homework/{key}/{number}": {
    body: {
      answers: number;
      move: string;
    };
    reply: Answered;
  };
  /** A link that holds the homework's title, due date and tasks. */
  "GET /api/classes/{id}/homework/{key}/link": {
    reply: Fragment;
  };
  /**
   * Take every hand-in in the text whose pupils are certain. Sending the same text again changes nothing. To settle
   * those that are `unsure`, send the text again with `chosen`. Only the hand-ins that it names are then read.
   */
  "POST /api/classes/{id}/hand-ins": {
    body: {
      /** Any text with hand-ins' links in it. */
      text: string;
      chosen?: Record<string, string | null> | null;
    };
    reply: HandIns;
  };
  /**
   * Solve one more task of the newest homework, after the first `done`, so that its hand-ins are read sooner. A request
   * takes only one task, so that a teacher who pastes hand-ins meanwhile never waits for the rest.
   */
  "POST /api/classes/{id}/hand-ins/prepare": {
    body: {
      done: number;
    };
    reply: Prepared;
  };
  /**
   * Undo hand-ins that were given to the wrong pupil. This deletes the pupil's answers to one homework, and forgets
   * which typed names the teacher has said are theirs.
   */
  "DELETE /api/classes/{id}/hand-ins/{key}/{pupil}": {
    reply: Empty;
  };
  /** What one hand-in is, and which of these classes it is for. */
  "POST /api/hand-ins/about": {
    body: {
      /** Any text with hand-ins' links in it. */
      text: string;
      classes?: string[];
    };
    reply: AboutHandIn;
  };
  /** A link that holds the pupil's name and moves, and the time by this device's clock. */
  "POST /api/hand-ins/homework": {
    body: {
      /** A homework's link, or its fragment. */
      link: string;
      name: string;
      /** When the pupil began, in seconds since 1970. */
      began: number;
      /** The pupil's answers so far, by task. */
      kept?: KeptAnswer[][];
    };
    reply: Fragment;
  };
  /** A link that holds a finished class game and its players' names. For a pair, `table` is the first game's. */
  "POST /api/hand-ins/game": {
    body: {
      table: string;
      school_class?: string | null;
      round?: number | null;
    };
    reply: Fragment;
  };
  /** The link's homework, with the progress that these answers make. Every link to it gives the same id. */
  "POST /api/homework": {
    body: {
      /** A homework's link, or its fragment. */
      link: string;
      /** The pupil's answers so far, by task. */
      kept?: KeptAnswer[][];
    };
    reply: Progress;
  };
  /** A task where the pupil left it. One that is solved is back at its first position. */
  "POST /api/homework/open": {
    body: {
      /** A homework's link, or its fragment. */
      link: string;
      number: number;
      /** The pupil's answers so far, by task. */
      kept?: KeptAnswer[][];
    };
    reply: OpenTask;
  };
  /**
   * Judge a move. `answers` is how many answers the page knew of in this task, which reveals a move made in another
   * tab.
   */
  "POST /api/homework/move": {
    body: {
      /** A homework's link, or its fragment. */
      link: string;
      number: number;
      answers: number;
      move: string;
      /** The pupil's answers so far, by task. */
      kept?: KeptAnswer[][];
    };
    reply: AnsweredByLink;
  };
  /** For the teacher: each pupil's share of best moves, and their commonest kind of mistake. */
  "GET /api/classes/{id}/report": {
    reply: Report;
  };
  /** The three positions most worth discussing, with no names, from one round, one homework or else everything. */
  "GET /api/classes/{id}/discussion": {
    reply: Discussion;
  };
  /**
   * A pupil's own line of the report. It leaves out the tasks that they can still answer, because the kind of their
   * mistake would be a hint.
   */
  "GET /api/classes/{id}/pupil/report": {
    reply: OwnReport;
  };
  /** The server's version, and who can reach it. */
  "GET /api/server": {
    reply: Server;
  };
  /** Open the app to the local network, or close it again. Only the host's own machine may. */
  "POST /api/server/network": {
    body: {
      open: boolean;
    };
    reply: Server;
  };
  /** A QR code for a link. */
  "GET /api/qr": {
    reply: Blob;
  };
  /** A QR code for a link. */
  "POST /api/qr": {
    body: {
      text: string;
    };
    reply: Blob;
  };
  /** Answers 200 if the database can be read, and 503 if it cannot. */
  "GET /healthz": {
    reply: Health;
  };
}

/** `school_class` is the id of the hand-in's class, or null if that is not among those asked about. */
export type AboutHandIn = {
  school_class: string | null;
  text: string;
};

/** `skipped` has the names that were in the class already. */
export type AddedNames = {
  added: string[];
  skipped: string[];
};

export type AgainstPar = {
  /** Whether the game ended exactly on par. */
  is_level: boolean;
  /** The seats that made par or did better. */
  made_by: number[];
};

export type Answered = {
  judgement: Judgement;
  work: TaskStanding;
};

export type AnsweredByLink = {
  judgement: Judgement;
  work: TaskStanding;
  /** All the answers to this task, with the new one. */
  kept: KeptAnswer[];
};

export type Batch = {
  tables: MadeTable[];
};

/** The highest score that any game is known to reach, and whether it is proved that none reaches more. */
export type BestKnown = {
  score: number;
  is_proved: boolean;
  /** The options of the next board to offer, once a player has reached this score. */
  next_size: Record<string, string | number> | null;
};

export type Catalog = {
  games: Game[];
  /** The levels that have names, weakest first. */
  levels: string[];
  /** The number that each named level stands for. */
  level_numbers: Record<string, number>;
  /** The label of each level, by number and by name. */
  level_labels: Record<string, string>;
};

export type CheckedNames = {
  remarks: (NameRemark | null)[];
};

export type Claimed = {
  token: string;
  seats: number[];
};

export type ClassView = {
  /** Best first. */
  standings: Standing[];
  /** The points and the tie-break, in words. */
  scoring: string;
  id: string;
  name: string;
  code: string;
  is_open: boolean;
  /** True on the static site: nobody joins, and the teacher brings the results in. */
  is_offline: boolean;
  /** Null while other devices cannot reach the server. */
  join_url: string | null;
  pupils: ListedPupil[];
  rounds: RoundHeading[];
  /** The latest round, or null before the first. */
  round: RoundView | null;
  /** What the teacher has chosen to play next, or else the latest round's game. */
  next_round: SetupView;
};

export type CommonestMistake = {
  kind: string;
  /** Null for a kind of mistake that belongs to no one game. */
  game: string | null;
  text: string;
  times: number;
};

export type Continuation = {
  move: string;
  /** The move as the viewer reads it. */
  name: string;
  /** From the move to the end of the game. */
  line: string[];
  /** The line as the viewer reads it. */
  text: string;
};

export type DiscussedMove = {
  move: string;
  text: string;
  is_mistake: boolean;
  why: Remark;
  /** How many pupils tried it. */
  pupils: number;
};

export type DiscussedPosition = {
  frame: Frame;
  goal: string;
  /** How many pupils met this position. */
  pupils: number;
  /** How many of them went wrong there. */
  mistaken: number;
  /** The most popular first. */
  tried: DiscussedMove[];
  best: DiscussedMove;
  /** How many pupils still have this position to solve as homework. Discussing it would tell them the answer. */
  still_open: number;
};

export type Discussion = {
  positions: DiscussedPosition[];
  unread: number;
};

export type DueRoll = {
  seat: number;
  count: number;
  /** Each face is a character or a word. */
  faces: string | string[];
};

/** The reply to a request that has nothing to report. */
export type Empty = Record<string, never>;

/** A grid of numbers that backs an answer. Each row begins with its own heading. */
export type Figures = {
  caption: string;
  headings: string[];
  rows: string[][];
};

export type Fragment = {
  /** The end of a link to the homework page, from its `#`. */
  fragment: string;
};

/** One position of a match, with all that a board needs to draw it. */
export type Frame = {
  game: string;
  options: Record<string, string | number>;
  /** Such as "Garden, roaming, 3 players". */
  setup: string;
  roles: string[];
  /** What each seat's score counts. Empty where that is points. */
  units: string[];
  /** Whether the coach has an outlook under these options. */
  has_outlook: boolean;
  /** Whether all the seats win, or none do. */
  is_cooperative: boolean;
  /** A score to aim for, in a game with no rival. */
  best_known: BestKnown | null;
  pairing: PairRules | null;
  over: boolean;
  to_move: number | null;
  scores: number[];
  winners: number[];
  /** Each seat's player, as the record names them. */
  players: string[];
  legal_moves: string[];
  can_resign: boolean;
  /** How many events led here. */
  events: number;
  /** The position, as the game's own `scene.py` describes it. */
  view: any;
  /** What each legal move would do. */
  effects: Record<string, any>;
  throw: DueRoll | null;
  /** Whether the moves that are left can change nothing. */
  settled: boolean;
  /** What to call each seat: "You", "Computer", its role, or a name that a user typed. */
  labels: string[];
  /** Such as "Turn 3 of 7". */
  stage: string;
  /** Whose turn it is, or who won and why. */
  status: string;
  /** What the mover can do or, when a roll is due, the question that asks for a real one. */
  prompt: string;
  /** The last move. */
  last: ToldMove | null;
  /** The rolls since that move. */
  rolls: ToldRoll[];
};

/** A game. `roles` and `pairing` are for its default options. For other options, read them from a frame. */
export type Game = {
  name: string;
  label: string;
  /** The game under which it is offered, as another way to play. */
  variant_of: string | null;
  summary: string;
  credit: string;
  rules_title: string;
  roles: string[];
  is_cooperative: boolean;
  /** The computer's strongest level. */
  top_level: number;
  /** The offer to enter rolls that were made on a real table. Null if nothing is rolled. */
  real_rolls: string | null;
  /** Whether it can start from a position set up by hand. */
  has_diagrams: boolean;
  pairing: UsualPairing | null;
  /** What Play asks for instead of a win, at the levels that can seldom or never be beaten. */
  par_goal: ParGoal | null;
  options: Option[];
};

export type GameLink = {
  /** The end of the link, from its `#`. A page adds it to Home's address. */
  fragment: string;
};

export type GameTally = {
  seats: SeatTally[];
};

export type GraphPoint = {
  events: number;
  /** What each seat could expect from best play, after the first `events` events. */
  outlook: number[];
  labels: string[];
  exact: boolean;
};

/** `kind` is the kind of mistake that the idea prevents. */
export type GuideIdea = {
  exercise: string;
  title: string;
  kind: string;
};

/** The ideas of each game that has a guide, by the game's name. */
export type Guides = {
  guides: Record<string, GuideIdea[]>;
};

/** What became of one link. Only one that is `taken` has changed the class. */
export type HandIn = {
  id: string;
  outcome: "taken" | "repeat" | "unsure" | "refused" | "unreadable";
  /** As on the roster, or as they were typed if no pupil was found. */
  names: string[];
  text: string;
  /** For an unreadable link, the text before it and its first characters. */
  quote: string;
  choices: WhoseChoice[];
  homework: string | null;
};

export type HandIns = {
  hand_ins: HandIn[];
};

/** The `seats` in which a former player has played, and a `record` that credits their moves to the role. */
export type HandedOn = {
  seats: number[];
  record: string;
  /** A sentence on each player of those seats, in the order in which they played. */
  shares: string[];
};

export type Health = {
  ok: boolean;
};

export type HeldTable = {
  id: string;
  /** Holds the `me` seats. If there are none, it makes its bearer the table's referee. */
  token: string;
  seat: number;
};

export type Hint = {
  /** A nudge, the move, and why. */
  steps: Remark[];
};

/** `due` is written like 2030-12-31. */
export type HomeworkHeading = {
  homework: string;
  title: string;
  due: string | null;
};

export type HomeworkId = {
  homework: string;
};

export type HomeworkLimits = {
  tasks: number;
  tries: number;
  title: number;
};

export type HomeworkList = {
  homeworks: HomeworkHeading[];
  damaged: string[];
  limits: HomeworkLimits;
};

export type HomeworkResults = {
  homework: string;
  title: string;
  due: string | null;
  tasks: NamedTask[];
  pupils: PupilResults[];
};

export type Joined = {
  seat: number;
  token: string;
};

export type JoinedClass = {
  class: string;
  pupil: string;
  token: string;
};

/**
 * `line` has a frame for the move and each reply, and `notation` names them. `next` follows a right move. An exercise
 * that is not played out has an empty `line`, and may have a `best` move and `tables` of odds.
 */
export type Judgement = {
  verdict: "right" | "wrong" | "solved";
  text: string;
  line: Frame[];
  notation: string[];
  next: Question | null;
  best: string | null;
  tables: Figures[];
};

/** A judged move, as the pupil's browser stores it. */
export type KeptAnswer = {
  move: string;
  verdict: "right" | "wrong" | "solved";
  played: string[];
};

export type KindOfMistake = {
  text: string;
  /** False for the catch-all kind, which teaches nothing. */
  is_teachable: boolean;
};

export type KindsOfMistake = {
  kinds: Record<string, KindOfMistake>;
};

export type ListedPupil = {
  pupil: string;
  name: string;
  device: "none" | "joined" | "moving" | "unneeded";
  is_absent: boolean;
  /** Whether the next round will pair them: they have a device or need none, and are not marked absent. */
  is_present: boolean;
};

export type Listing = {
  /** In the order asked, without those that do not exist or cannot be read. */
  tables: Summary[];
  /** The tables that are stored, but are damaged or hold a game that this server lacks. */
  unreadable: UnreadableTable[];
};

export type Logged = {
  event: string;
  seat: number;
  text: string;
  turn: number;
};

/** Where a seat's result came from. */
export type LuckAndSkill = {
  seat: number;
  /** Each part of the result, such as luck or skill, as a figure to show. */
  labels: Record<string, string>;
};

export type MadeClass = {
  id: string;
  /** What pupils type to join. */
  code: string;
  /** The teacher's token, which also makes its bearer the referee at the class's tables. */
  token: string;
};

export type MadeTable = {
  id: string;
  /** Holds the `me` seats. If there are none, it makes its bearer the table's referee. */
  token: string;
};

export type MistakeToPractise = {
  /** A hash that is the same for equal positions, however they came about. */
  position: string;
  kind: string;
  /** The game up to and including the mistake, without its players' names. */
  record: string;
};

/** A frame, with the record and the log of the game that led to it. */
export type Moment = {
  game: string;
  options: Record<string, string | number>;
  /** Such as "Garden, roaming, 3 players". */
  setup: string;
  roles: string[];
  /** What each seat's score counts. Empty where that is points. */
  units: string[];
  /** Whether the coach has an outlook under these options. */
  has_outlook: boolean;
  /** Whether all the seats win, or none do. */
  is_cooperative: boolean;
  /** A score to aim for, in a game with no rival. */
  best_known: BestKnown | null;
  pairing: PairRules | null;
  over: boolean;
  to_move: number | null;
  scores: number[];
  winners: number[];
  /** Each seat's player, as the record names them. */
  players: string[];
  legal_moves: string[];
  can_resign: boolean;
  /** How many events led here. */
  events: number;
  /** The position, as the game's own `scene.py` describes it. */
  view: any;
  /** What each legal move would do. */
  effects: Record<string, any>;
  throw: DueRoll | null;
  /** Whether the moves that are left can change nothing. */
  settled: boolean;
  /** What to call each seat: "You", "Computer", its role, or a name that a user typed. */
  labels: string[];
  /** Such as "Turn 3 of 7". */
  stage: string;
  /** Whose turn it is, or who won and why. */
  status: string;
  /** What the mover can do or, when a roll is due, the question that asks for a real one. */
  prompt: string;
  /** The last move. */
  last: ToldMove | null;
  /** The rolls since that move. */
  rolls: ToldRoll[];
  record: string;
  log: Logged[];
  /** Each event, as the viewer's language writes it. */
  notation: string[];
};

/** Why a name would not be added. Unless it `is_refusal`, the name is skipped and the others are added. */
export type NameRemark = {
  text: string;
  is_refusal: boolean;
};

export type NamedTask = {
  exercise: string;
  name: string;
};

export type OpenTask = {
  homework: Progress;
  puzzle: Posed;
};

export type Opened = {
  record: string;
  goal: string;
  situation: string;
  reminder: string;
  hint?: string;
  frame: Frame;
  exercise: string;
  difficulty: "easy" | "medium" | "hard" | null;
};

export type OpenedLink = {
  table: HeldTable;
  /**
   * `moved`: the friend sent it. `own`: this player sent it. `old`: the game here has gone further. `forked`: the game
   * here went another way, and both are kept.
   */
  news: "moved" | "own" | "old" | "forked";
  /** Whether the player was seated opposite the link's sender only because this browser does not know their seat. */
  is_seat_guessed: boolean;
  /** The game before, if the link carries it. */
  previous: HeldTable | null;
  /** Whether this link brought the end of a game that was unfinished here. */
  previous_has_news: boolean;
};

/** A word from `choices`, a number from `least` to `most`, or `length` letters of `alphabet`. */
export type Option = {
  name: string;
  label: string;
  help: string;
  default: string | number;
  /** Each choice, with a line that describes it. */
  choices?: Record<string, string>;
  /** Each choice's name in a form. */
  labels?: Record<string, string>;
  least?: number;
  most?: number;
  alphabet?: string;
  length?: number;
};

export type Outlook = {
  overlay: Remark | null;
};

export type OwnGame = {
  state: "bye" | "playing" | "finished";
  tables: string[];
  /** Whether the teacher has set the points. */
  is_corrected: boolean;
  /** Whether a pupil left the class halfway through the pair. */
  is_forfeit: boolean;
  round: number;
  /** Null for a bye, and for a partner who was removed. */
  partner: string | null;
  points: number | null;
};

export type OwnHomework = {
  homeworks: Progress[];
};

export type OwnReport = {
  /** How many moves count. */
  moves: number;
  /** How many of those were best. */
  best: number;
  /** Whether they are too few to say much. */
  is_few: boolean;
  mistake: CommonestMistake | null;
  /** How many finished games are still to be reviewed. Ask again until there are none. */
  unread: number;
};

/** A pair's running score, by the seats of one of its two tables. */
export type Pair = {
  game: 1 | 2;
  unit: string;
  /** What each seat's player scored, or is scoring, in the role that counts. Null before they have played it. */
  scores: (number | null)[];
  over: boolean;
  /** Both seats in a draw. Resigning a game concedes the pair. */
  winners: number[];
  /** What to call each seat's player across both games. */
  labels: string[];
  status: string;
};

/** How a setup is played in pairs. */
export type PairRules = {
  /** The seat whose score decides. */
  seat: number;
  /** How a pair is won. */
  rule: string;
  /** What the other seat has left to do. */
  goal: string | null;
  /** Empty where par is not known. */
  par: string;
};

/** Two pupils who meet in a round, or one who has a bye. */
export type Pairing = {
  state: "bye" | "playing" | "finished";
  tables: string[];
  /** Whether the teacher has set the points. */
  is_corrected: boolean;
  /** Whether a pupil left the class halfway through the pair. */
  is_forfeit: boolean;
  board: number;
  pupils: PupilAtBoard[];
  points: number[] | null;
};

export type ParGoal = {
  from_level: number;
  text: string;
  /** The goal in a few words, to stand beside the score. */
  label: string;
};

export type Place = {
  /** Null for a bye, and for a pupil who is not in the round. */
  table: string | null;
  seat: number | null;
  /** The latest round's number, or 0 before the first. */
  round: number;
};

export type Posed = {
  record: string;
  goal: string;
  situation: string;
  reminder: string;
  hint?: string;
  frame: Frame;
};

export type PracticeGame = {
  table: string;
  seat: number;
};

export type Prepared = {
  /** How many tasks are still to be solved. */
  left: number;
};

/** `markup` has a `section` for each page, in the styles of `webapp/pages/print/paper.css`. */
export type Printed = {
  title: string;
  markup: string;
};

export type Progress = {
  homework: string;
  title: string;
  due: string | null;
  work: TaskStanding[];
};

export type PupilAtBoard = {
  pupil: string;
  /** Null for a pupil who was removed. */
  name: string | null;
};

export type PupilCard = {
  pupil: string;
  name: string;
  /** What the pupil types after the class's code. */
  card: string;
  /** Signs the pupil in. The codes are in its fragment, which browsers send to no server. */
  link: string;
};

export type PupilCards = {
  cards: PupilCard[];
};

export type PupilFigures = {
  /** How many moves count. */
  moves: number;
  /** How many of those were best. */
  best: number;
  /** Whether they are too few to say much. */
  is_few: boolean;
  mistake: CommonestMistake | null;
  pupil: string;
  name: string;
};

export type PupilResults = {
  pupil: string;
  name: string;
  work: TaskResult[];
  is_damaged: boolean;
};

export type PupilView = {
  /** Null for a bye, and for a pupil who is not in the round. */
  table: string | null;
  seat: number | null;
  /** The latest round's number, or 0 before the first. */
  round: number;
  class: string;
  class_name: string;
  pupil: string;
  name: string;
  is_absent: boolean;
  state: "waiting" | "bye" | "playing" | "finished";
  points: number;
  games: OwnGame[];
};

/** `difficulties` come easiest first. `sheets` has each game's sheets for paper, with their titles. */
export type PuzzleCatalog = {
  difficulties: ("easy" | "medium" | "hard")[];
  difficulty_labels: Record<string, string>;
  runs: Run[];
  sheets: Record<string, Record<string, string>>;
  longest_title: number;
};

/** `hint` is a right move. It is sent only where help is allowed and the game's coach cannot give it. */
export type Question = {
  record: string;
  goal: string;
  situation: string;
  reminder: string;
  hint?: string;
};

export type Refused = {
  /** A sentence for a player. */
  detail: string;
  /** The line at fault, in a record. */
  line?: number;
  /** Given if a class is damaged where it is stored, so that asking again will not help. */
  is_damaged?: boolean;
};

/** Sentences, and `marks` for the game's browser board to show beside them. */
export type Remark = {
  text: string;
  marks: Record<string, any>;
};

export type Rematch = {
  /** Everyone's token holds their seat at this table too. */
  id: string;
};

export type Report = {
  pupils: PupilFigures[];
  class: ReportFigures;
  unread: number;
};

export type ReportFigures = {
  /** How many moves count. */
  moves: number;
  /** How many of those were best. */
  best: number;
  /** Whether they are too few to say much. */
  is_few: boolean;
  mistake: CommonestMistake | null;
};

/**
 * Where a game was won and lost. Its numbers come as text too, so that the browser and the terminal word them alike.
 */
export type Review = {
  objective: string | null;
  measure: string;
  exact: boolean;
  /** Whether there is a single value, which one seat raises and the other lowers. */
  shared: boolean;
  graph: GraphPoint[];
  mistakes: ReviewedMistake[];
  /** The values before each mistake, by event. They come with the review, since a new search might differ. */
  positions: Record<string, Values>;
  splits: LuckAndSkill[];
  summary: string[];
};

export type ReviewedMistake = {
  event: number;
  stage: string;
  seat: number;
  /** Whether it is this seat's biggest mistake, which a page shows first. */
  is_biggest: boolean;
  cost_in_words: string;
  why: Remark;
  advice: Remark;
};

export type Rewritten = {
  record: string;
};

/** The fields of `pasting.Proposal`. */
export type RosterPreview = {
  grid: string[][];
  is_name: boolean[][];
  columns: number[];
  are_lists: boolean;
  doubt: string | null;
};

/** What a round is to play. By default it has no hints, and is a pair if its game can be played as one. */
export type RoundChoice = {
  game: string;
  options?: Record<string, string | number> | null;
  pair?: boolean | null;
  hints?: boolean | null;
};

export type RoundHeading = {
  number: number;
  game: string;
};

export type RoundView = {
  game: string;
  options: Record<string, string | number>;
  /** The game and its rules, in words. */
  setup: string;
  pair: boolean;
  hints: boolean;
  is_cooperative: boolean;
  number: number;
  boards: Pairing[];
  /** The pupils who are present, but not in this round. Empty unless it is the latest. */
  waiting: string[];
  /** The pupils with a bye who could still be given a partner. Empty unless this round is the latest. */
  unpaired: string[];
  /** In an offline class's latest round, the absent pupils who are still paired, and have no result. */
  missing: string[];
};

export type RulebookSection = {
  key: string;
  heading: string;
  text: string;
};

/**
 * One game's puzzles. Browsers store the names of its `varieties`, of which the first has the default rules. `label`
 * names the game, and `labels` has the varieties and the `sides` in words.
 */
export type Run = {
  game: string;
  label: string;
  title: string;
  varieties: Record<string, Record<string, string | number>>;
  sides: string[];
  labels: Record<string, string>;
};

export type Seat = {
  kind: "person" | "open" | "computer";
  name: string;
  level: string | null;
  /** Whether a socket has shown this seat's token. */
  connected: boolean;
  /** It is this person's turn, and they have been away for five minutes. */
  abandoned: boolean;
};

/** One seat's play, counted as a class's report counts it. */
export type SeatTally = {
  seat: number;
  /** The seat in a game whose roles are unequal, since each role has its own kinds of mistake. Otherwise 0. */
  side: number;
  /** The number of moves in which a mistake was possible. */
  moves: number;
  /** How often each kind was made. All the other moves were best. */
  mistakes: Record<string, number>;
  practice: MistakeToPractise[];
};

/** Who would sit where at a table made from a record. */
export type Seating = {
  seats: string[];
  names: string[];
  /** The names for which the game has no seat. */
  left_out: string[];
};

export type Server = {
  /** Null on the static site, as is `instance`. */
  version: string | null;
  /** A hash that is equal for all the servers that share a database. */
  instance: string | null;
  /** The start of links for other devices. Null while only this machine can reach the server. */
  url: string | null;
  /** Whether the request came from the host's own machine. */
  own: boolean;
  /** The address that the host's own browser normally uses, if that browser has come by the one for guests. */
  home: string | null;
  /** Whether the switch for the local network is on. It is "fixed" if `--host` or `--public-url` has decided that. */
  network: "closed" | "open" | "fixed";
};

export type SetupView = {
  game: string;
  options: Record<string, string | number>;
  /** The game and its rules, in words. */
  setup: string;
  pair: boolean;
  hints: boolean;
  is_cooperative: boolean;
};

export type Standing = {
  place: number;
  name: string;
  points: number;
  /** The total of the opponents' points. */
  tie_break: number;
  wins: number;
  played: number;
  pupil: string;
};

export type Standings = {
  /** Best first. */
  standings: Standing[];
  /** The points and the tie-break, in words. */
  scoring: string;
};

/**
 * One game's challenges under one rule set. Those of the three games' default rules are the main path, and come first.
 */
export type Stretch = {
  game: string;
  label: string;
  is_main: boolean;
  challenges: TrailStop[];
};

export type Summary = {
  game: string;
  options: Record<string, string | number>;
  /** Such as "Garden, roaming, 3 players". */
  setup: string;
  roles: string[];
  over: boolean;
  to_move: number | null;
  scores: number[];
  winners: number[];
  /** Each seat's player, as the record names them. */
  players: string[];
  /** What to call each seat: "You", "Computer", its role, or a name that a user typed. */
  labels: string[];
  /** Such as "Turn 3 of 7". */
  stage: string;
  /** Whose turn it is, or who won and why. */
  status: string;
  id: string;
  version: number;
  /** When the table last changed, in seconds since 1970. */
  updated: number;
  pair: Pair | null;
  /** The rematch or the pair's second game, once someone has asked for it. */
  next: string | null;
  /** In a game by message, whether the friend has been sent all of its moves. */
  by_message: "sent" | "unsent" | null;
  seats: Seat[];
};

/** A table as anyone may see it. The fields that the manual does not name are for the app's pages. */
export type Table = {
  game: string;
  options: Record<string, string | number>;
  /** Such as "Garden, roaming, 3 players". */
  setup: string;
  roles: string[];
  /** What each seat's score counts. Empty where that is points. */
  units: string[];
  /** Whether the coach has an outlook under these options. */
  has_outlook: boolean;
  /** Whether all the seats win, or none do. */
  is_cooperative: boolean;
  /** A score to aim for, in a game with no rival. */
  best_known: BestKnown | null;
  pairing: PairRules | null;
  over: boolean;
  to_move: number | null;
  scores: number[];
  winners: number[];
  /** Each seat's player, as the record names them. */
  players: string[];
  legal_moves: string[];
  can_resign: boolean;
  /** How many events led here. */
  events: number;
  /** The position, as the game's own `scene.py` describes it. */
  view: any;
  /** What each legal move would do. */
  effects: Record<string, any>;
  throw: DueRoll | null;
  /** Whether the moves that are left can change nothing. */
  settled: boolean;
  /** What to call each seat: "You", "Computer", its role, or a name that a user typed. */
  labels: string[];
  /** Such as "Turn 3 of 7". */
  stage: string;
  /** Whose turn it is, or who won and why. */
  status: string;
  /** What the mover can do or, when a roll is due, the question that asks for a real one. */
  prompt: string;
  /** The last move. */
  last: ToldMove | null;
  /** The rolls since that move. */
  rolls: ToldRoll[];
  id: string;
  version: number;
  /** When the table last changed, in seconds since 1970. */
  updated: number;
  pair: Pair | null;
  /** The rematch or the pair's second game, once someone has asked for it. */
  next: string | null;
  /** In a game by message, whether the friend has been sent all of its moves. */
  by_message: "sent" | "unsent" | null;
  record: string;
  handed_on: HandedOn | null;
  hints: boolean;
  /** Whether a seat is open, or people sit at more than one device. */
  shared: boolean;
  /** Each seat's level as a number. Null for a person, or for random play. */
  level_numbers: (number | null)[];
  /** Null unless a game with a par was played to its end. */
  against_par: AgainstPar | null;
  /** Whether a cooperative game has ended in a win, or with the best score known. */
  has_met_goal: boolean;
  takeback: Takeback | null;
  seats: Seat[];
  /**
   * Null unless it is the computer's turn. It is `preparing` while the computer is to move and its engine is still
   * being compiled or loaded.
   */
  computer: "thinking" | "preparing" | null;
};

export type Takeback = {
  /** Whose move would be taken back. */
  seat: number;
  /** How many events would remain. */
  events: number;
  /** The seats that have yet to agree. */
  waiting: number[];
};

export type TaskResult = {
  solved_at: number | null;
  tries_left: number;
  answers: number;
  wrong: WrongMove[];
  is_late: boolean;
};

/** How far a pupil is in a task. `solved_at` counts tries from 1. `answers` is sent back with the next move. */
export type TaskStanding = {
  solved_at: number | null;
  tries_left: number;
  answers: number;
};

/**
 * A way to move seats to another device, which works once within ten minutes. The old token works until the ticket is
 * claimed.
 */
export type Ticket = {
  code: string;
  /** The table's page, with `#carry=CODE`. */
  link: string;
  /** The link's QR code, as a `data:` URL. */
  qr: string;
};

export type ToldMove = {
  event: string;
  seat: number;
  text: string;
  /** Null for a resignation. */
  effect: any;
};

export type ToldRoll = {
  event: string;
  seat: number;
  text: string;
  dice: string;
  /** Given by a game in which a roll changes more than the dice. */
  effect?: any;
};

export type Trail = {
  stretches: Stretch[];
};

export type TrailStop = {
  id: string;
  title: string;
};

export type UndoneAddition = {
  removed: number;
};

export type UnreadableTable = {
  id: string;
  /** Why, as a sentence for a player. */
  detail: string;
};

export type UsualPairing = {
  seat: number;
  rule: string;
};

/** What every legal move in a position is worth. */
export type Values = {
  /** Each move with its value, best first. */
  labels: [string, string][];
  /** What the values count. */
  measure: string;
  exact: boolean;
  best: string[];
  /** The best moves that leave the fewest best replies. */
  sharpest: string[];
  /** For each move, how many of the replies to it are best, and how many replies there are. */
  replies: Record<string, [number, number]>;
  /** Best first. */
  lines: Continuation[];
  /** The move that the coach advises. */
  move: string;
  advice: Remark;
  why: Remark;
};

/** A table as its socket pushes it after a greeting. `class` is the id of the class that it belongs to. */
export type View = {
  game: string;
  options: Record<string, string | number>;
  /** Such as "Garden, roaming, 3 players". */
  setup: string;
  roles: string[];
  /** What each seat's score counts. Empty where that is points. */
  units: string[];
  /** Whether the coach has an outlook under these options. */
  has_outlook: boolean;
  /** Whether all the seats win, or none do. */
  is_cooperative: boolean;
  /** A score to aim for, in a game with no rival. */
  best_known: BestKnown | null;
  pairing: PairRules | null;
  over: boolean;
  to_move: number | null;
  scores: number[];
  winners: number[];
  /** Each seat's player, as the record names them. */
  players: string[];
  legal_moves: string[];
  can_resign: boolean;
  /** How many events led here. */
  events: number;
  /** The position, as the game's own `scene.py` describes it. */
  view: any;
  /** What each legal move would do. */
  effects: Record<string, any>;
  throw: DueRoll | null;
  /** Whether the moves that are left can change nothing. */
  settled: boolean;
  /** What to call each seat: "You", "Computer", its role, or a name that a user typed. */
  labels: string[];
  /** Such as "Turn 3 of 7". */
  stage: string;
  /** Whose turn it is, or who won and why. */
  status: string;
  /** What the mover can do or, when a roll is due, the question that asks for a real one. */
  prompt: string;
  /** The last move. */
  last: ToldMove | null;
  /** The rolls since that move. */
  rolls: ToldRoll[];
  id: string;
  version: number;
  /** When the table last changed, in seconds since 1970. */
  updated: number;
  pair: Pair | null;
  /** The rematch or the pair's second game, once someone has asked for it. */
  next: string | null;
  /** In a game by message, whether the friend has been sent all of its moves. */
  by_message: "sent" | "unsent" | null;
  record: string;
  handed_on: HandedOn | null;
  hints: boolean;
  /** Whether a seat is open, or people sit at more than one device. */
  shared: boolean;
  /** Each seat's level as a number. Null for a person, or for random play. */
  level_numbers: (number | null)[];
  /** Null unless a game with a par was played to its end. */
  against_par: AgainstPar | null;
  /** Whether a cooperative game has ended in a win, or with the best score known. */
  has_met_goal: boolean;
  takeback: Takeback | null;
  seats: Seat[];
  /**
   * Null unless it is the computer's turn. It is `preparing` while the computer is to move and its engine is still
   * being compiled or loaded.
   */
  computer: "thinking" | "preparing" | null;
  class: string | null;
  you: You;
  log: Logged[];
};

/** One of these: an exercise's name, a record that ends at a puzzle's position, or a trail challenge's id. */
export type WantedTask = {
  exercise?: string | null;
  record?: string | null;
  challenge?: string | null;
};

export type Welcome = {
  class: string;
  name: string;
  is_open: boolean;
  names: string[];
};

/** A pupil, or for a game, a board's pupils in seat order and its round. */
export type WhoseChoice = {
  id: string;
  names: string[];
  round: number | null;
  is_likely: boolean;
};

/** `text` tells what the pupil did. `after` is the play that led to the position in which the move was made. */
export type WrongMove = {
  move: string;
  text: string;
  after: string;
};

/** What a token is, and may do, at a table. A watcher, or a token that has stopped working, may do nothing. */
export type You = {
  seats: number[];
  referee: boolean;
  /** Whether `undo` would happen at once, ask the others, or be refused. */
  undo: "now" | "ask" | null;
  /** Why `undo` would be refused, as a sentence for a player. */
  undo_refusal: string | null;
  /** The seats that this token may open, take or give to the computer. */
  reseat: number[];
};
