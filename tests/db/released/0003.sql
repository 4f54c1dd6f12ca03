BEGIN TRANSACTION;
CREATE TABLE address_counts (
	date DATE NOT NULL, 
	hash TEXT NOT NULL, 
	attempts INTEGER NOT NULL, 
	PRIMARY KEY (date, hash)
)
 WITHOUT ROWID

;
INSERT INTO "address_counts" VALUES('2026-03-12','3eb2d94987119e91b2646470c1b98f86',1);
CREATE TABLE address_keys (
	date DATE NOT NULL, 
	secret TEXT NOT NULL, 
	PRIMARY KEY (date)
);
INSERT INTO "address_keys" VALUES('2026-03-12','B6XD_Rdll7oxZePJjj9FCf_ebDkx2ZMm2xUTaRwqif4');
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0003');
CREATE TABLE boards (
	board TEXT NOT NULL, 
	total INTEGER NOT NULL, 
	wins BIGINT NOT NULL, 
	revision BIGINT NOT NULL, 
	closes_at BIGINT, 
	final BOOLEAN NOT NULL, 
	PRIMARY KEY (board)
)
 WITHOUT ROWID

;
INSERT INTO "boards" VALUES('2026-03',2,0,5664703578463430332,1775008800000000,0);
INSERT INTO "boards" VALUES('2026-03-11',2,0,1324439612345368179,1773280800000000,1);
INSERT INTO "boards" VALUES('2026-03-12',0,0,5275323096132420883,1773367200000000,0);
INSERT INTO "boards" VALUES('2026-W11',2,0,5010596599876250728,1773626400000000,0);
INSERT INTO "boards" VALUES('all-time',2,0,1940482221653546939,NULL,0);
CREATE TABLE challenge_members (
	challenge_id TEXT NOT NULL, 
	number INTEGER NOT NULL, 
	player_id TEXT, 
	game_id TEXT, 
	began BOOLEAN NOT NULL, 
	hands TEXT, 
	joined_at BIGINT NOT NULL, 
	retry_key TEXT, 
	PRIMARY KEY (challenge_id, number), 
	FOREIGN KEY(challenge_id) REFERENCES challenges (id) ON DELETE CASCADE, 
	FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE SET NULL, 
	FOREIGN KEY(game_id) REFERENCES games (id) ON DELETE SET NULL
);
INSERT INTO "challenge_members" VALUES('WPhVp2xkGmC2G8U4gqMOA3',0,'ys1Wa9FAIo7n1xqxBBMLjH','GQ4MWdl8m1TgJCVXSYtZiZ',1,'[[780, 640], [550, 120], [600, 1540], [435, 1625]]',1773316800000000,NULL);
INSERT INTO "challenge_members" VALUES('WPhVp2xkGmC2G8U4gqMOA3',1,'xukkCLzeFtxJ99Esn99lGY','XSSe3Wp3TTiWHn07xCGGRf',1,NULL,1773316800000000,NULL);
CREATE TABLE challenges (
	id TEXT NOT NULL, 
	invite_code TEXT NOT NULL, 
	ruleset TEXT NOT NULL, 
	level TEXT NOT NULL, 
	target INTEGER NOT NULL, 
	seed TEXT NOT NULL, 
	computer TEXT NOT NULL, 
	created_at BIGINT NOT NULL, 
	closes_at BIGINT NOT NULL, 
	closed BOOLEAN NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "challenges" VALUES('WPhVp2xkGmC2G8U4gqMOA3','WA43QT49FCK5VXN','partnership','medium',3000,'f5lEsLhjLxVLvMA6qWlz_5OfjtPM0Bu0QKayoLL0_W4','medium-1',1773316800000000,1773576000000000,0);
CREATE TABLE dailies (
	date DATE NOT NULL, 
	seed TEXT NOT NULL, 
	ruleset TEXT NOT NULL, 
	level TEXT NOT NULL, 
	target INTEGER NOT NULL, 
	computer TEXT NOT NULL, 
	deals TEXT NOT NULL, 
	opens_at BIGINT NOT NULL, 
	ends_at BIGINT NOT NULL, 
	closes_at BIGINT NOT NULL, 
	closed BOOLEAN NOT NULL, 
	par INTEGER, 
	PRIMARY KEY (date)
);
INSERT INTO "dailies" VALUES('2026-03-11','UWB_Nx28p2GA5cy85sNeBcEZ3xxjJUCof8GGgVMpzq0','two_player','medium',3000,'medium-1','hidden',1773187200000000,1773273600000000,1773280800000000,1,6830);
INSERT INTO "dailies" VALUES('2026-03-12','8aM_KnXn7x5i7ZmPEtzdKkPQFlxekh9sjFddvi5wuBw','two_player','medium',3000,'medium-1','hidden',1773273600000000,1773360000000000,1773367200000000,0,NULL);
CREATE TABLE day_counts (
	date DATE NOT NULL, 
	what TEXT NOT NULL, 
	slot INTEGER NOT NULL, 
	count INTEGER NOT NULL, 
	PRIMARY KEY (date, what, slot)
)
 WITHOUT ROWID

;
INSERT INTO "day_counts" VALUES('2026-03-11','attempts',0,1);
INSERT INTO "day_counts" VALUES('2026-03-11','attempts',3,1);
INSERT INTO "day_counts" VALUES('2026-03-11','ended',2,2);
INSERT INTO "day_counts" VALUES('2026-03-11','flagged',3,1);
INSERT INTO "day_counts" VALUES('2026-03-11','flagged',4,1);
INSERT INTO "day_counts" VALUES('2026-03-11','new_players',2,1);
INSERT INTO "day_counts" VALUES('2026-03-11','new_players',5,1);
INSERT INTO "day_counts" VALUES('2026-03-11','returned_in_week',3,1);
INSERT INTO "day_counts" VALUES('2026-03-11','returned_next_day',1,1);
INSERT INTO "day_counts" VALUES('2026-03-12','attempts',7,1);
CREATE TABLE entries (
	board TEXT NOT NULL, 
	minus_score INTEGER NOT NULL, 
	achieved_at BIGINT NOT NULL, 
	player_id TEXT NOT NULL, 
	name TEXT NOT NULL, 
	games INTEGER NOT NULL, 
	wins INTEGER NOT NULL, 
	game_id TEXT, 
	PRIMARY KEY (board, minus_score, achieved_at, player_id), 
	FOREIGN KEY(player_id) REFERENCES players (id)
)
 WITHOUT ROWID

;
INSERT INTO "entries" VALUES('2026-03',-2400,1773230400000000,'xukkCLzeFtxJ99Esn99lGY','Ana',1,0,NULL);
INSERT INTO "entries" VALUES('2026-03',-1285,1773230400000000,'ys1Wa9FAIo7n1xqxBBMLjH','Zoë 🂡',1,0,NULL);
INSERT INTO "entries" VALUES('2026-03-11',-2400,1773230400000000,'xukkCLzeFtxJ99Esn99lGY','Ana',1,0,'xDWfw7eWsmrYcWjnEu79O6');
INSERT INTO "entries" VALUES('2026-03-11',-1285,1773230400000000,'ys1Wa9FAIo7n1xqxBBMLjH','Zoë 🂡',1,0,'P7PImis6GI4g1q4zlFbGyT');
INSERT INTO "entries" VALUES('2026-W11',-2400,1773230400000000,'xukkCLzeFtxJ99Esn99lGY','Ana',1,0,NULL);
INSERT INTO "entries" VALUES('2026-W11',-1285,1773230400000000,'ys1Wa9FAIo7n1xqxBBMLjH','Zoë 🂡',1,0,NULL);
INSERT INTO "entries" VALUES('all-time',-2400,1773230400000000,'xukkCLzeFtxJ99Esn99lGY','Ana',1,0,NULL);
INSERT INTO "entries" VALUES('all-time',-1285,1773230400000000,'ys1Wa9FAIo7n1xqxBBMLjH','Zoë 🂡',1,0,NULL);
CREATE TABLE feed (
	serial INTEGER NOT NULL, 
	id BIGINT, 
	type TEXT NOT NULL, 
	at BIGINT NOT NULL, 
	fields TEXT NOT NULL, 
	PRIMARY KEY (serial)
);
INSERT INTO "feed" VALUES(1,NULL,'result_ranked',1773230400000000,'{"game_id": "xDWfw7eWsmrYcWjnEu79O6", "player_id": "xukkCLzeFtxJ99Esn99lGY", "date": "2026-03-11", "score": 2400}');
INSERT INTO "feed" VALUES(2,NULL,'result_ranked',1773230400000000,'{"game_id": "P7PImis6GI4g1q4zlFbGyT", "player_id": "ys1Wa9FAIo7n1xqxBBMLjH", "date": "2026-03-11", "score": 1285}');
INSERT INTO "feed" VALUES(3,NULL,'day_closed',1773316800000000,'{"date": "2026-03-11", "held": 0}');
CREATE TABLE games (
	id TEXT NOT NULL, 
	player_id TEXT NOT NULL, 
	ruleset TEXT NOT NULL, 
	level TEXT NOT NULL, 
	target INTEGER NOT NULL, 
	seed TEXT NOT NULL, 
	computer TEXT NOT NULL, 
	daily_date DATE, 
	attempt_date DATE, 
	standing TEXT, 
	retry_key TEXT, 
	version INTEGER NOT NULL, 
	log TEXT NOT NULL, 
	state TEXT, 
	status TEXT NOT NULL, 
	hand_number INTEGER NOT NULL, 
	our_total INTEGER NOT NULL, 
	their_total INTEGER NOT NULL, 
	winner INTEGER, 
	score INTEGER, 
	created_at BIGINT NOT NULL, 
	finished_at BIGINT, 
	PRIMARY KEY (id), 
	FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE, 
	FOREIGN KEY(daily_date) REFERENCES dailies (date)
);
INSERT INTO "games" VALUES('xDWfw7eWsmrYcWjnEu79O6','xukkCLzeFtxJ99Esn99lGY','two_player','medium',3000,'UWB_Nx28p2GA5cy85sNeBcEZ3xxjJUCof8GGgVMpzq0','medium-1','2026-03-11','2026-03-11','ranked',NULL,253,'0d 0m7:7D,7D,7S/8:8C,8D,2C/9:9C,9D,9S 0x3C 1d 1x7H 0d 0xAS 1d 1x4H 0d 0xJH 1d 1x3S 0d 0m7:2D 0xJD 1d 1x4H 0d 0m9:9C 0xTS 1d 1x8D 0d 0m5:5C,5C,5D 0xKC 1tK:KH,KH,KS/A:AC,AD,AS 1m4:4H,4H,4S,4S 1m8:8D,8H,8H 1mJ:JC,JD,JH 1mA:AH,AS 1x3C 0d 0m8:2H 0xAC 1d 1m8:8S 1x3S 0d 0mQ:QC,QD,QH 0x4D 1d 1m9:9D,9H,9S 1x3C 0d 0mQ:QS 0mT:TC,TH,TH 0x6C 1t6:6D,6S 1m4:4D 1mA:AC 1x3C 0d 0m5:5H 0xKC 1d 1m6:6H 1x3C 0d 0m5:5D 0xKS 1d 1mK:KD 1x3S 0d 0x6C 1d 1m4:4D,2H/7:7C,7H,JK/T:TD,TS,JK/Q:QC,QD,2S/A:2D 1x5S 1d 1x3S 0d 0m5:5H,5S,JK 0m5:2C 0m5:JK 0xKD 1d 1mA:AC,AD,AD,AH 1m8:8C,8C,8H 1mJ:JC,JD,JH 1mQ:QD,QD,QH 1x7C 0t7:7H,JK 0x9H 1d 1m8:8S 1x9H 0d 0m7:2H 0x3S 1d 1xTD 0d 0xKD 1d 1x6C 0d 0mJ:JC,JD,JS 0x4D 1d 1mQ:QC 1xTH 0d 0m4:4C,4D,4H 0x3C 1d 1mK:KC,KD,KH,KH 1x5C 0t 0mT:TD,TH,TS 0m4:4D 0x9H 1d 1x7H 0t 0x3S 1d 1mJ:JH 1x5S 0t 0x8D 1d 1x6D 0t6:6C,6C 0x9H 1d 1x6H 0t 0xQC 1d 1m9:9C,9D,9D 1x4S 0t 0x8D 1d 1mQ:QS 1x4H 0t 0x8D 1d 1m9:9S 1x7D 0t 0x3S 1d 1mQ:2S,JK/A:AH,2D,2D 1x4C 0d 0mT:TD,TH,TS/A:AH,AH,JK 0mA:2D 0mA:2H 0mT:2S 0xKH 1d 1x5S 0t5:5C,5S 0x4S 1d 1mQ:QC,QC,QS/A:AC,AC,AS 1x6S 0d 0x8S 1d 1m8:8C,8D,8H 1x9S 0d 0x7D 1t7:7S,7S 1m4:4D,4H,4S 1m8:8S 1x6S 0d 0mT:2C 0m5:5H 0xJC 1d 1xJH 0d 0mT:JK 0xQD 1d 1x3S 0d 0m7:7H,7H,2H 0xJS 1d 1m7:7D 1x6D 0t6:6D,6H 0m6:6S 0mJ:JC,JH,JS 0xKH 1d 1mQ:QD 1x9S 0d 0mQ:QD,QH,QS 0mJ:JH 0x3S 1d 1mQ:QH,2D,JK 1mT:TC,TH,TS 1xKC 0d 0m5:5D 0x9H 1d 1m8:8S 1x3C 0d 0mJ:2S 0x7C 1d 1x3C 0d 0mA:AD 0xKC 1tK:KD,KS 1m7:7C 1mK:KC,KH 1x3C 0d 0x3S 1d 1m9:9H,9S,9S 1mK:KD 1x3C 0d 0m6:JK 0x9H 1d 1m4:4S 1x3S 0d 0mT:TD 0x4C 1d 1m9:9D 1mA:AS 1x6C 0t 0m9:9C,9C,9H 0x4C 1d 1m4:4C 1xJS 0t 0x4C 1d 1mA:AD 1xJD 0t3:3C,3C,3S,3S 0x4C ',NULL,'finished',3,2400,3590,1,2400,1773230400000000,1773230400000000);
INSERT INTO "games" VALUES('P7PImis6GI4g1q4zlFbGyT','ys1Wa9FAIo7n1xqxBBMLjH','two_player','medium',3000,'UWB_Nx28p2GA5cy85sNeBcEZ3xxjJUCof8GGgVMpzq0','medium-1','2026-03-11','2026-03-11','ranked',NULL,168,'0d 0m7:7D,7D,7S/8:8C,8D,2C/9:9C,9D,9S 0xJH 1d 1x7H 0d 0xKC 1d 1x4H 0d 0xQC 1d 1x3S 0d 0mT:TH,TS,2D 0x3C 1d 1x4H 0d 0m9:9C 0xJD 1d 1x8D 0d 0m5:5C,5C,5D 0xAC 1tA:AC,AD,AS 1m4:4H,4H,4S,4S 1m8:8D,8H,8H 1mJ:JC,JD,JH 1mK:KC,KH,KH,KS 1mA:AH 1x3C 0d 0m9:2H 0mT:TH 0x4D 1d 1m8:8S 1x3S 0d 0x6C 1d 1m9:9D,9H,9S 1x3C 0d 0mT:TC 0mQ:QD,QH,QS 0xKS 1d 1mK:KC 1x6D 0d 0m9:JK 0xAS 1d 1m5:5D,5H,5S 1mA:AD 1x6S 0t6:6C,6H 0m6:6C,6D 0xKS 1d 1mQ:QC,QC,QD 1mK:KD 1x7H 0t 0xAS 1t 1m4:2D,2H,2S/K:JK 1xTD 1d 1x3S 0d 0m5:5H,5S,JK 0m5:2C 0m5:JK 0xTS 1d 1m8:8C,8C,8H/A:AC,AD,AD,AH 1mJ:JC,JD,JH 1mQ:QD,QD,QH 1x7C 0t7:7H,JK 0x3C 1d 1m8:8S 1x9H 0d 0m8:8D,8D,2H 0x6C 1d 1x7H 0t 0x3S 1d 1mJ:JC 1x3C 0d 0xQC 1d 1mJ:JD 1x4D 0d 0m5:5C 0x9H 1d 1x4C 0d 0mK:KC,KD,KD 0xQC 1t 1m4:4C,4D,4H 1mQ:QC 1x3C 0d 0mK:2D 0m6:6C,6C,JK 0xAS 1d 1mJ:JH 1x3S 0d 0m6:6D 0xTS 1d 1xTD 0d 0m9:9C,9D,9H 0xTH 1d 1m4:4H 1mQ:QS 1x5S 0t 0mT:TD,TH,TS 0x4S 1d 1m9:9D,9H,9S 1x6H 0t 0x3S 1d 1m4:4C 1mA:AH 1x7D 0t 0x4D 1d 1m4:2D,2S 1x6H 0t 0xAS 1d 1x5D 0t 0x4S 1d 1xTC 0t 0x4D 1d 1x5D 0t 0xAS 1d 1m7:7S,7S,2H/Q:QH/K:KH,KH,2C 1x5H ',NULL,'finished',2,1285,3410,1,1285,1773230400000000,1773230400000000);
INSERT INTO "games" VALUES('xJxJDACKAH0KvKlC83EU3S','xukkCLzeFtxJ99Esn99lGY','partnership','hard',5000,'No8oOmvS9I8BLyavXJWcSMOSwWB5H7xA0O9kPRuOxWo','hard-1',NULL,NULL,NULL,NULL,26,'0d 0mA:AC,AS,2S 0x3C 1d 1x3C 2d 2x6C 3d 3x2D 0d 0x5H 1d 1x4C 2t4:4D,4S 2x6C 3d 3x6C 0d 0mA:AH 0x5S 1d 1x7S 2d 2x6H 3d 3xJK ','{"format":1,"version":26,"scoresheet":[],"turn":0,"phase":"draw","hands":["6D 9H 9S TD JC QC KH","4C 4H 8C 8H 9C TS QC QH KC AC JK","3C 3C 5H 6S 7D 7D 8D 8H 9C TH KD KS 2D 2S","4D 5S 7H 8C JD JH QH QS QS AD JK"],"sides":[[0,50,[["4","4C 4D 4S",0],["A","AC AH AS 2S",1]],"3D"],[0,50,[],""]],"pile":"6C 6C 5S 7S 6H JK","stock":"TC JC TC JK KS AH 9D 4H KH 4S JS QD 2H TS 9D 9H AD 3D AS QD JD 5D 8S TH 7C 5H 5D 6S 2D 2C 3H 7S JH 2H 3S 7H 6D 8D JS 3S 6H 5C 7C TD KC 9S 3H 2C 8S 5C KD","known":["","","3C 3C 5H KS 2D",""],"discards":["3C 5H 5S","3C 4C 7S","6C 6C 6H","2D 6C JK"],"taken":[0,0,7,0],"exposed":[true,false,true,false],"new_melds":""}','active',1,0,0,NULL,NULL,1773316800000000,NULL);
INSERT INTO "games" VALUES('kjBh8xY31WYU0R9YPr136k','xukkCLzeFtxJ99Esn99lGY','two_player','medium',3000,'8aM_KnXn7x5i7ZmPEtzdKkPQFlxekh9sjFddvi5wuBw','medium-1','2026-03-12','2026-03-12','playing',NULL,12,'0d 0m4:4C,4C,4D,4H,4H/8:8D,8H,JK 0m7:7C,7H,2C 0m4:2D 0m4:2H 0x3C 1d 1x3S 0d 0x6D 1d 1x6C ','{"format":1,"version":12,"scoresheet":[],"turn":0,"phase":"draw","hands":["JD QH QS KS","5D 6D 6S 7D 8C 8H 8S 9S 9S TS JC JH QC AC AH 2H 2S"],"sides":[[0,50,[["4","4C 4C 4D 4H 4H 2D 2H",2],["7","7C 7H 2C",1],["8","8D 8H JK",1]],"3H"],[0,50,[],""]],"pile":"5D 3C 3S 6D 6C","stock":"2C 4S TH 9D 2D AS 9D 9C JD JS JK QD 2S 3D AC AD 7S 8C 5S 9C 6H 5C 3S 5S AH 5C 5H JS KH JH KH 6H 5H QH 7S JK KC 9H AD 7C 7H 4S QD 8S TC KD TC 9H TS QS TD 3C JK TD KD JC 3D 3H QC 6S AS TH KC 7D 6C KS 4D 8D","known":["",""],"discards":["3C 6D","3S 6C"],"taken":[0,0],"exposed":[true,false],"new_melds":""}','active',1,0,0,NULL,NULL,1773316800000000,NULL);
INSERT INTO "games" VALUES('GQ4MWdl8m1TgJCVXSYtZiZ','ys1Wa9FAIo7n1xqxBBMLjH','partnership','medium',3000,'f5lEsLhjLxVLvMA6qWlz_5OfjtPM0Bu0QKayoLL0_W4','medium-1',NULL,NULL,'ranked',NULL,289,'0tT:TH,TS/A:AS,AS,JK 0x5D 1d 1xTD 2d 2m9:9C,9H,9S 2mA:AH 2x7C 3d 3x5S 0d 0x5C 1d 1m8:8C,8H,JK 1m6:6C,6D,6H 1x3C 2d 2x3C 3d 3m8:8C 3mJ:JD,JH,JS 3x7S 0d 0x8D 1t 1m5:5C,5D,5S 1mJ:JC 1x3C 2d 2x5H 3d 3x4H 0d 0mT:TS 0xJH 1t 1m5:5H 1x3C 2d 2x4C 3d 3x4S 0d 0mQ:QC,QH,QH 0xKC 1tK:KC,KD 1m4:4C,4D,4H,4S 1x3C 2d 2mQ:QD,QS 2xKS 3d 3mJ:2S,JK 3mK:KD,KH 3xTC 0t 0x3C 1d 1m6:6D 1x3C 2d 2m7:7C,7D,2H/T:TC,2D 2x8S 1d 1x4H 2d 2x4S 3d 3x4D 0d 0mJ:JC,JS,2S/Q:QH,QH,QS 0x3S 1d 1x3C 2d 2mQ:QC,2C,2D,2D 2mJ:JH 2x6D 3d 3xJC 0d 0x3C 1d 1mA:AC,AS,2H 1xJD 2d 2x6H 3d 3m5:5D,5S,5S 3m8:8C,8D,8H,8H 3mA:AH 3x7S 0d 0x3S 1d 1m5:5H 1x4C 2d 2x6C 3d 3m8:8S 3xKH 0d 0x7S 1d 1x4H 2d 2m9:9C,9D,2C/K:KC,KS,KS 2xTS 2d 2x7C 3d 3x5H 0d 0mQ:QD,QD,QH,QS,JK 0x5D 1t5:5C,5S,JK 1m5:5H 1x7C 2d 2mQ:QC 2x3C 3d 3mK:KH,KS,KS 3x3S 0d 0x4H 1d 1mK:KD 1x4S 2d 2x6C 3d 3x4D 0d 0mQ:2H 0x6D 1t6:6S,2D 1m4:4D,4H,4S 1m6:6C 1x3C 2d 2x8S 3d 3m4:4H 3xTC 0d 0x7D 1t7:7C,7S 1x3C 2d 2x9C 3d 3m5:2C,2S 3xJD 0d 0mQ:2C 0x8H 1t8:8C,8S 1x3C 2d 2x8D 3d 3m8:8H,8S 3xTS 0d 0x4D 1t 1m8:8D 1x3C 2d 2x9S 3d 3mK:KC 3xJD 0d 0x9H 1d 1m8:8D 1x3S 2d 2x3C 3d 3xJH 0d 0x9H 1d 1m7:7C 1xQC 2t 2m9:9H,9H,9S 2mJ:JC,JD,JH,JH 2x3C 3d 3xAC 0tA:AC,2D 0x3C 1d 1mJ:JD,JS,JS 1x9C 2d 2mA:AH,AS 2x3C 3d 3mA:AD,AH,2H 3d 3x5H 0d 0m7:7C,7H,7S/J:JH,JS,JK/K:KH,KS,2S 0x3C 1d 1x3S 2d 2mJ:JS 2mQ:QC,QC,QD 2mK:KD,KS 2x4C 3d 3x4D 0d 0m7:2H 0x5D 1d 1x6C 2d 2x5D 3d 3x6H 0d 0x6D 1d 1x6D 2d 2mQ:QD 2x8C 3d 3xTD 0d 0xQH 1d 1x6S 2d 2mQ:QH 2x8D 3d 3x6H 0d 0xQS 1d 1x4D 2d 2x6S 3d 3x9C 0d 0xKC 1d 1x4S 2d 2x9S 3d 3m4:4H,4H,JK/7:7C,7H,2S 3x8S 0d 0x5S 1d 1m4:4S 1m7:7D 1x9D 2d 2x8H 3d 3xAD 0d 0xTS 1tT:TD,2C 1m4:4C,4D,4D,4S 1m6:6C,6C,6D,6D,6H,6H,6S,6S 1m5:5D,5D,5H,5S 1m8:8C,8C,8D,8H,8S 1m9:9C,9D,9H,9S 1mT:TD 1mQ:QH,QS,QS 1x3C 2d 2xAD 3d 3m8:8D,2C/J:JC,JC,2D 3xKD ',NULL,'finished',4,2365,3925,1,2365,1773316800000000,1773316800000000);
INSERT INTO "games" VALUES('XSSe3Wp3TTiWHn07xCGGRf','xukkCLzeFtxJ99Esn99lGY','partnership','medium',3000,'f5lEsLhjLxVLvMA6qWlz_5OfjtPM0Bu0QKayoLL0_W4','medium-1',NULL,NULL,'playing',NULL,34,'0tT:TH,TS/A:AS,AS,JK 0x5D 1d 1xTD 2d 2m9:9C,9H,9S 2mA:AH 2x7C 3d 3x5S 0d 0x5C 1d 1m8:8C,8H,JK 1m6:6C,6D,6H 1x3C 2d 2x3C 3d 3m8:8C 3mJ:JD,JH,JS 3x7S 0d 0x8D 1t 1m5:5C,5D,5S 1mJ:JC 1x3C 2d 2x5H 3d 3x4H 0d 0mT:TS ','{"format":1,"version":34,"scoresheet":[],"turn":0,"phase":"play","hands":["JH QC QH KC KS","3C 4D 7C 7S 9S TD KC KD","4C 7C QD QS KS 2D 2H","4S TC TH KD KH AH JK"],"sides":[[0,50,[["9","9C 9H 9S",0],["T","TD TH TS TS",0],["A","AH AS AS JK",1]],"3D"],[0,50,[["5","5C 5D 5S",0],["6","6C 6D 6H",0],["8","8C 8C 8D 8H JK",1],["J","JC JD JH JS",0]],""]],"pile":"3C 5H 4H","stock":"8S 3H 2S QH 7D AC 6D TC 9D 3D QS 2C 4C 2C 6C 6S KH 2D 6H 5D 7H AD JD 7S JK 9C 8H 5H 8D 3S 7H 5S 6S 9H AD 3H 7D 4H 4D 2S 9D 4S QD 2H JS 8S 5C QC JC AC 3S","known":["","3C 7C 7S TD","",""],"discards":["5D 5C 8D","TD 3C 3C","7C 3C 5H","5S 7S 4H"],"taken":[1,9,0,0],"exposed":[true,true,true,true],"new_melds":""}','active',1,0,0,NULL,NULL,1773316800000000,NULL);
CREATE TABLE identities (
	issuer TEXT NOT NULL, 
	subject TEXT NOT NULL, 
	player_id TEXT NOT NULL, 
	created_at BIGINT NOT NULL, 
	PRIMARY KEY (issuer, subject), 
	FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
CREATE TABLE league_members (
	league_id TEXT NOT NULL, 
	number INTEGER NOT NULL, 
	player_id TEXT NOT NULL, 
	joined_at BIGINT NOT NULL, 
	retry_key TEXT, 
	PRIMARY KEY (league_id, number), 
	FOREIGN KEY(league_id) REFERENCES leagues (id) ON DELETE CASCADE, 
	FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "league_members" VALUES('a33Fefjbhu7qk0m9TufsfG',1,'ys1Wa9FAIo7n1xqxBBMLjH',1773316800000000,NULL);
INSERT INTO "league_members" VALUES('a33Fefjbhu7qk0m9TufsfG',2,'xukkCLzeFtxJ99Esn99lGY',1773316800000000,NULL);
CREATE TABLE leagues (
	id TEXT NOT NULL, 
	name TEXT NOT NULL, 
	invite_code TEXT NOT NULL, 
	created_at BIGINT NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "leagues" VALUES('a33Fefjbhu7qk0m9TufsfG','The Tuesday Club','AC6E5XYT3WA5NRA',1773316800000000);
CREATE TABLE lines_of_play (
	date DATE NOT NULL, 
	line TEXT NOT NULL, 
	game_id TEXT, 
	PRIMARY KEY (date, line), 
	FOREIGN KEY(game_id) REFERENCES games (id) ON DELETE SET NULL
)
 WITHOUT ROWID

;
CREATE TABLE link_codes (
	hash TEXT NOT NULL, 
	player_id TEXT NOT NULL, 
	expires_at BIGINT NOT NULL, 
	PRIMARY KEY (hash), 
	FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
CREATE TABLE operator_keys (
	name TEXT NOT NULL, 
	hash TEXT NOT NULL, 
	scopes TEXT NOT NULL, 
	created_at BIGINT NOT NULL, 
	PRIMARY KEY (name)
);
CREATE TABLE players (
	id TEXT NOT NULL, 
	name TEXT NOT NULL, 
	banned BOOLEAN NOT NULL, 
	created_at BIGINT NOT NULL, 
	PRIMARY KEY (id)
)
 WITHOUT ROWID

;
INSERT INTO "players" VALUES('xukkCLzeFtxJ99Esn99lGY','Ana',0,1773230400000000);
INSERT INTO "players" VALUES('ys1Wa9FAIo7n1xqxBBMLjH','Zoë 🂡',0,1773230400000000);
CREATE TABLE recovery_codes (
	player_id TEXT NOT NULL, 
	hash TEXT NOT NULL, 
	created_at BIGINT NOT NULL, 
	PRIMARY KEY (player_id), 
	FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "recovery_codes" VALUES('xukkCLzeFtxJ99Esn99lGY','1fc10a09768170a5141f53b7c0a603bf20d8cb0775006bb8a4bdc244168f730a',1773316800000000);
CREATE TABLE reports (
	player_id TEXT NOT NULL, 
	reporter_id TEXT NOT NULL, 
	name TEXT NOT NULL, 
	created_at BIGINT NOT NULL, 
	PRIMARY KEY (player_id, reporter_id), 
	FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE, 
	FOREIGN KEY(reporter_id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "reports" VALUES('xukkCLzeFtxJ99Esn99lGY','ys1Wa9FAIo7n1xqxBBMLjH','Ana',1773230400000000);
CREATE TABLE score_counts (
	board TEXT NOT NULL, 
	tier INTEGER NOT NULL, 
	band INTEGER NOT NULL, 
	players INTEGER NOT NULL, 
	PRIMARY KEY (board, tier, band)
)
 WITHOUT ROWID

;
INSERT INTO "score_counts" VALUES('2026-03',0,257,1);
INSERT INTO "score_counts" VALUES('2026-03',0,480,1);
INSERT INTO "score_counts" VALUES('2026-03',1,4,1);
INSERT INTO "score_counts" VALUES('2026-03',1,7,1);
INSERT INTO "score_counts" VALUES('2026-03',2,0,2);
INSERT INTO "score_counts" VALUES('2026-03-11',0,257,1);
INSERT INTO "score_counts" VALUES('2026-03-11',0,480,1);
INSERT INTO "score_counts" VALUES('2026-03-11',1,4,1);
INSERT INTO "score_counts" VALUES('2026-03-11',1,7,1);
INSERT INTO "score_counts" VALUES('2026-03-11',2,0,2);
INSERT INTO "score_counts" VALUES('2026-W11',0,257,1);
INSERT INTO "score_counts" VALUES('2026-W11',0,480,1);
INSERT INTO "score_counts" VALUES('2026-W11',1,4,1);
INSERT INTO "score_counts" VALUES('2026-W11',1,7,1);
INSERT INTO "score_counts" VALUES('2026-W11',2,0,2);
INSERT INTO "score_counts" VALUES('all-time',0,257,1);
INSERT INTO "score_counts" VALUES('all-time',0,480,1);
INSERT INTO "score_counts" VALUES('all-time',1,4,1);
INSERT INTO "score_counts" VALUES('all-time',1,7,1);
INSERT INTO "score_counts" VALUES('all-time',2,0,2);
CREATE TABLE screenings (
	game_id TEXT NOT NULL, 
	date DATE NOT NULL, 
	same_address INTEGER, 
	flags TEXT, 
	score INTEGER, 
	verdict TEXT, 
	PRIMARY KEY (game_id), 
	FOREIGN KEY(game_id) REFERENCES games (id) ON DELETE CASCADE
)
 WITHOUT ROWID

;
INSERT INTO "screenings" VALUES('P7PImis6GI4g1q4zlFbGyT','2026-03-11',1,'[{"code": "too_fast", "detail": "It played 29 turns in 0 s, which is faster than a person can.", "params": {"turns": 29, "seconds": 0}}]',1285,NULL);
INSERT INTO "screenings" VALUES('kjBh8xY31WYU0R9YPr136k','2026-03-12',0,NULL,NULL,NULL);
INSERT INTO "screenings" VALUES('xDWfw7eWsmrYcWjnEu79O6','2026-03-11',0,'[{"code": "too_fast", "detail": "It played 44 turns in 0 s, which is faster than a person can.", "params": {"turns": 44, "seconds": 0}}]',2400,NULL);
CREATE TABLE sign_ins (
	hash TEXT NOT NULL, 
	player_id TEXT NOT NULL, 
	outcome TEXT NOT NULL, 
	expires_at BIGINT NOT NULL, 
	PRIMARY KEY (hash), 
	FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
CREATE TABLE spent_attempts (
	date DATE NOT NULL, 
	hash TEXT NOT NULL, 
	PRIMARY KEY (date, hash), 
	FOREIGN KEY(date) REFERENCES dailies (date)
);
CREATE TABLE tokens (
	hash TEXT NOT NULL, 
	player_id TEXT NOT NULL, 
	created_at BIGINT NOT NULL, 
	PRIMARY KEY (hash), 
	FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
)
 WITHOUT ROWID

;
INSERT INTO "tokens" VALUES('5164bd12688dd1f51c9a04e5913dca14b3d397e501d077554c000a2c746c1247','ys1Wa9FAIo7n1xqxBBMLjH',1773230400000000);
INSERT INTO "tokens" VALUES('87386223768af22d75f657135cafa0c9f2958252bb429cb800e89c0c62636360','xukkCLzeFtxJ99Esn99lGY',1773230400000000);
CREATE INDEX tokens_by_player ON tokens (player_id);
CREATE INDEX identities_by_player ON identities (player_id);
CREATE INDEX link_codes_by_player ON link_codes (player_id);
CREATE INDEX sign_ins_by_player ON sign_ins (player_id);
CREATE INDEX link_codes_by_expiry ON link_codes (expires_at);
CREATE INDEX sign_ins_by_expiry ON sign_ins (expires_at);
CREATE INDEX reports_by_reporter ON reports (reporter_id);
CREATE INDEX dailies_to_close ON dailies (closed, closes_at);
CREATE INDEX games_by_player ON games (player_id, created_at, id);
CREATE UNIQUE INDEX one_attempt_a_day ON games (player_id, attempt_date);
CREATE INDEX attempts_by_date ON games (attempt_date);
CREATE INDEX active_games ON games (player_id) WHERE status = 'active';
CREATE UNIQUE INDEX one_game_a_retry_key ON games (player_id, retry_key) WHERE retry_key IS NOT NULL;
CREATE UNIQUE INDEX one_entry_a_board ON entries (player_id, board);
CREATE UNIQUE INDEX recovery_codes_by_hash ON recovery_codes (hash);
CREATE UNIQUE INDEX leagues_by_invite ON leagues (invite_code);
CREATE UNIQUE INDEX once_in_a_league ON league_members (player_id, league_id);
CREATE UNIQUE INDEX challenges_by_invite ON challenges (invite_code);
CREATE INDEX challenges_to_close ON challenges (closed, closes_at);
CREATE UNIQUE INDEX challenge_members_by_game ON challenge_members (game_id);
CREATE UNIQUE INDEX once_in_a_challenge ON challenge_members (player_id, challenge_id);
CREATE UNIQUE INDEX operator_keys_by_hash ON operator_keys (hash);
CREATE INDEX feed_by_time ON feed (at);
CREATE UNIQUE INDEX feed_by_id ON feed (id) WHERE id IS NOT NULL;
CREATE INDEX feed_to_number ON feed (serial) WHERE id IS NULL;
CREATE INDEX operator_actions ON feed (serial) WHERE type = 'operator_acted';
CREATE INDEX players_by_name ON players (lower(name), id);
CREATE INDEX results ON games (attempt_date, score) WHERE score IS NOT NULL AND attempt_date IS NOT NULL;
CREATE INDEX flagged ON screenings (date, score) WHERE flags IS NOT NULL;
CREATE INDEX undecided ON screenings (date, score) WHERE flags IS NOT NULL AND verdict IS NULL;
CREATE INDEX lines_by_game ON lines_of_play (game_id);
COMMIT;
