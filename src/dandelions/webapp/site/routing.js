// Written by `make types` from `service/requests.py` and its handlers. Do not edit it.

/** The requests that go to the worker for searches, each as its method and its path. */
export const SEARCHES = [
  /^POST \/api\/study\/hint$/,
  /^POST \/api\/study\/analysis$/,
  /^POST \/api\/study\/review$/,
  /^GET \/api\/puzzles\/daily\/[^/]+$/,
  /^POST \/api\/puzzles\/new$/,
  /^POST \/api\/exercises\/open$/,
  /^POST \/api\/exercises\/move$/,
  /^POST \/api\/paper$/,
  /^POST \/api\/progress\/alike$/,
  /^POST \/api\/classes\/[^/]+\/homework$/,
  /^POST \/api\/classes\/[^/]+\/homework\/puzzles$/,
  /^POST \/api\/classes\/[^/]+\/hand-ins$/,
  /^POST \/api\/classes\/[^/]+\/hand-ins\/prepare$/,
  /^POST \/api\/hand-ins\/about$/,
  /^POST \/api\/hand-ins\/homework$/,
  /^POST \/api\/homework$/,
  /^POST \/api\/homework\/open$/,
  /^POST \/api\/homework\/move$/,
  /^GET \/api\/classes\/[^/]+\/report$/,
  /^GET \/api\/classes\/[^/]+\/discussion$/,
];

/** The sources whose exercises need no search, although other exercises in the same requests do. */
export const UNSEARCHED_SOURCES = ["trail"];

/** The requests whose replies are files of the site. */
export const PREBUILT = [
  "GET /api/games",
  "GET /api/puzzles",
  "GET /api/trail",
  "GET /api/guides",
  "GET /api/progress/kinds",
  "GET /api/server",
];
