BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0001');
CREATE TABLE tables (
	id VARCHAR(22) NOT NULL, 
	version INTEGER NOT NULL, 
	updated BIGINT NOT NULL, 
	is_over BOOLEAN NOT NULL, 
	computer_since BIGINT, 
	seed VARCHAR(64) NOT NULL, 
	record TEXT NOT NULL, 
	details TEXT NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "tables" VALUES('fOtVCF9Cpr-eF_EbB6VTPg',18,1798176934,1,NULL,'7fbe551f234e5cbb7ae85d1a2fe4e1eb3ae7f48b9fdd966e80d73ec476fa4e7f','Format: 1
Game: meadow
Rules: flyover
Size: 5
Planting: single
Names: Ada, "Zoë, ""Z"""

1. a1 N
2. b1 NE
3. c1 E
4. d1 SE
5. e1 S
6. a2 SW
7. b2 W
','{"seats": [{"holder": "7e40fa077f9ea327c2e5ad2c83b4add15cc26b6ba86709127821e329b8f2e9c0", "level": null, "name": "Ada"}, {"holder": "621f18df8689984a18461ebcb6f5b3d35b3a675027e53fbe8189205591cf87e6", "level": null, "name": "Zo\u00eb, \"Z\""}], "takeback": null, "tickets": [], "referee": null, "hints": true, "pair": true, "first_score": null, "declined": null, "next": "ZJaONZ3kCPt7QQVjJ5rIZQ"}');
INSERT INTO "tables" VALUES('ZJaONZ3kCPt7QQVjJ5rIZQ',4,1798176934,0,NULL,'e3d93cfd4c776fd00acd11ed66cbc773562bc76caadbce0bf5af6125a509a6a8','Format: 1
Game: meadow
Rules: flyover
Size: 5
Planting: single
Names: "Zoë, ""Z""", Ada

1. c3
','{"seats": [{"holder": "621f18df8689984a18461ebcb6f5b3d35b3a675027e53fbe8189205591cf87e6", "level": null, "name": "Zo\u00eb, \"Z\""}, {"holder": "7e40fa077f9ea327c2e5ad2c83b4add15cc26b6ba86709127821e329b8f2e9c0", "level": null, "name": "Ada"}], "takeback": {"seat": 0, "events": 0, "waiting": [1]}, "tickets": [{"holder": "7e40fa077f9ea327c2e5ad2c83b4add15cc26b6ba86709127821e329b8f2e9c0", "code": "1ab19b8f2c644c8777edb21767d757a729ac8a6eb6a918ce0c23c7119b367b7c", "expires": 1798177534}], "referee": null, "hints": true, "pair": true, "first_score": 9, "declined": null, "next": null}');
INSERT INTO "tables" VALUES('GV2Fr7lBgrbGx55IV190eQ',5,1798176934,0,NULL,'6dfc1fb6e208bddf1f6277a470ff2b3bbaa6ba7eae1187d0292d5a36e25fbfd0','Format: 1
Game: garden
Rules: homing
Players: 3

1. roll=11111135566 roll=11233555556 roll=11122333456 1 roll=1122233446 1 roll=2244444556
','{"seats": [{"holder": "722afe656ddb695f26d5330203812975422063fa890ecfebd5e82a3c3f383abb", "level": null, "name": ""}, {"holder": "3e3d4f16c6d1ecc8612b57ddf0e6737240710964a9b5bb96132d4d98a256f448", "level": null, "name": ""}, {"holder": "fe2486e42c19e036b4da0940504b6103af4838583cc80717778a2eaa6fa9e479", "level": null, "name": ""}], "takeback": null, "tickets": [], "referee": null, "hints": null, "pair": false, "first_score": null, "declined": null, "next": null}');
INSERT INTO "tables" VALUES('LViN6ULnCOzC83pX7VHNng',2,1798176935,0,NULL,'5a1c28325514f56019b6e9e275c1ecc120d9082f8578f5eba93cef5217f9f2bd','Format: 1
Game: symbols
Players: 2
Rounds: 3
Faces: DDHHSM
Names: , Computer (master)

1. roll=HHSSM keep=none roll=DHHHS
','{"seats": [{"holder": "33ed5be15780417ebab14c71aa5f4af548224014964290f3490a8f377f1f69c0", "level": null, "name": ""}, {"holder": null, "level": "master", "name": ""}], "takeback": null, "tickets": [], "referee": null, "hints": null, "pair": false, "first_score": null, "declined": null, "next": null}');
INSERT INTO "tables" VALUES('ZNxl_VDaDmQJ-ZByr-H0-Q',1,1798176935,0,NULL,'a58b390b080837620fcc878952d6b259032205c7a65a2ea88d688eaac8392597','Format: 1
Game: garden
Rules: roaming
Players: 2

1. roll=12334445566 roll=12233344466
','{"seats": [{"holder": null, "level": null, "name": ""}, {"holder": null, "level": null, "name": ""}], "takeback": null, "tickets": [], "referee": "3ac5258c26f7b5f9e2730f07f567e1f2e52e10cec190929ae48a6f7548c58610", "hints": null, "pair": false, "first_score": null, "declined": null, "next": null}');
CREATE INDEX tables_computer_since ON tables (computer_since) WHERE computer_since IS NOT NULL;
COMMIT;
