BEGIN TRANSACTION;
CREATE TABLE address_counts (
	date DATE NOT NULL, 
	hash TEXT NOT NULL, 
	attempts INTEGER NOT NULL, 
	PRIMARY KEY (date, hash)
)
 WITHOUT ROWID

;
INSERT INTO "address_counts" VALUES('2026-03-12','a4b1c8efa8528fbeaf90d6a9e3795121',1);
CREATE TABLE address_keys (
	date DATE NOT NULL, 
	secret TEXT NOT NULL, 
	PRIMARY KEY (date)
);
INSERT INTO "address_keys" VALUES('2026-03-12','7uNbeVDA_qmQX6gg7DWLUtZyr5qpxqmFOXMc62ZoJRA');
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0007');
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
INSERT INTO "boards" VALUES('2026-03',2,0,9067479444541329002,1775008800000000,0);
INSERT INTO "boards" VALUES('2026-03-11',2,0,479516046083524925,1773280800000000,1);
INSERT INTO "boards" VALUES('2026-03-12',0,0,2373708144696751282,1773367200000000,0);
INSERT INTO "boards" VALUES('2026-W11',2,0,4281890019548609383,1773626400000000,0);
INSERT INTO "boards" VALUES('all-time',2,0,4993096441320523029,NULL,0);
INSERT INTO "boards" VALUES('tournaments/cup/1',1,0,582729064336372340,1773410480000000,0);
INSERT INTO "boards" VALUES('tournaments/cup/all-time',1,0,924465009099531601,NULL,0);
CREATE TABLE card_tables (
	id TEXT NOT NULL, 
	invite_code TEXT NOT NULL, 
	status TEXT NOT NULL, 
	revision INTEGER NOT NULL, 
	seated INTEGER NOT NULL, 
	removed TEXT NOT NULL, 
	turn_seconds INTEGER NOT NULL, 
	turn INTEGER, 
	deadline BIGINT, 
	rematch_id TEXT, 
	rematch_seat INTEGER, 
	created_at BIGINT NOT NULL, 
	changed_at BIGINT NOT NULL, 
	game_id TEXT NOT NULL, 
	ruleset TEXT NOT NULL, 
	rules TEXT, 
	level TEXT NOT NULL, 
	target INTEGER NOT NULL, 
	seed TEXT NOT NULL, 
	computer TEXT NOT NULL, 
	people TEXT NOT NULL, 
	version INTEGER NOT NULL, 
	log TEXT NOT NULL, 
	state TEXT, 
	earlier_state TEXT, 
	game_status TEXT NOT NULL, 
	hand_number INTEGER NOT NULL, 
	our_total INTEGER NOT NULL, 
	their_total INTEGER NOT NULL, 
	winner INTEGER, 
	dealt_at BIGINT, 
	finished_at BIGINT, 
	PRIMARY KEY (id)
);
INSERT INTO "card_tables" VALUES('PmNz3FWZZCVyuxDOMmu7Gy','HY76VA23C6EM9ER','playing',6,2,'',60,2,1773316960000000,NULL,NULL,1773316800000000,1773316880000000,'Oj42UcKq5G3tIENluEatf0','partnership','{"ask_partner":true}','easy',500,'tipTWY5yR1Ae5aOe78G8fMWLpRoLbgguoyXZbj5aaDk','easy-1','02',7,'house 0d* 0x4H* 1d 1m7:7D,7H,7S/T:TD,TH,2H 1m7:JK 1x5S 2d ','{"format":"house 1","version":7,"scoresheet":[],"turn":2,"phase":"play","hands":["5C 5S 6H 7D 8C 9H TD JD JH JS JK","6D KD KH AH","4C 6C 6S 7C 9C 9H JD QD KS KS AS 2D","3C 6S 8D 8S TC JH AC AD 2C 2S JK"],"sides":[[0,50,[],""],[0,50,[["7","7D 7H 7S JK",1],["T","TD TH 2H",1]],"3D"]],"pile":"9C 4H 5S","stock":"QC KC 4S 3S KH 5H 8S 2S QH 3S 4C TS 3C 4S JC TC 3H 2C 8H 6D QS 7H JC 9S QS JK 8D QD 9D 8C TH 7S 6C 5D 3H KC AH AS 4D 2H AD 5C 9D 5D QH 5H TS 3D 7C 4D JS 6H AC 2D 4H 9S KD 8H QC","known":["","","",""],"discards":["4H","5S","",""],"taken":[0,0,0,0],"exposed":[false,true,false,false],"new_melds":"","may_ask":true,"said":null,"told_no":[]}','{"format":"house 1","version":6,"scoresheet":[],"turn":2,"phase":"draw","hands":["5C 5S 6H 7D 8C 9H TD JD JH JS JK","6D KD KH AH","4C 6S 7C 9C 9H JD QD KS KS AS 2D","3C 6S 8D 8S TC JH AC AD 2C 2S JK"],"sides":[[0,50,[],""],[0,50,[["7","7D 7H 7S JK",1],["T","TD TH 2H",1]],"3D"]],"pile":"9C 4H 5S","stock":"6C QC KC 4S 3S KH 5H 8S 2S QH 3S 4C TS 3C 4S JC TC 3H 2C 8H 6D QS 7H JC 9S QS JK 8D QD 9D 8C TH 7S 6C 5D 3H KC AH AS 4D 2H AD 5C 9D 5D QH 5H TS 3D 7C 4D JS 6H AC 2D 4H 9S KD 8H QC","known":["","","",""],"discards":["4H","5S","",""],"taken":[0,0,0,0],"exposed":[false,true,false,false],"new_melds":"","may_ask":false,"said":null,"told_no":[]}','active',1,0,0,NULL,1773316800000000,NULL);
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
INSERT INTO "challenge_members" VALUES('drlkJ30W0hWcEutG5rpByJ',0,'QgxEK2X7nC8M8eMtmZToOI','8yyiiFH0Rh9disDbGZ7PII',1,'[[550, 1480], [25, 2735]]',1773316800000000,NULL);
INSERT INTO "challenge_members" VALUES('drlkJ30W0hWcEutG5rpByJ',1,'eu0ILUDcTt8EqEzGpmZRTO','zRrxSMN8zY8ASZJLUsxhfj',1,NULL,1773316800000000,NULL);
INSERT INTO "challenge_members" VALUES('9Z0zVGyjlMClrInt1zDj1A',0,'eu0ILUDcTt8EqEzGpmZRTO',NULL,0,NULL,1773316800000000,NULL);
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
	closed BOOLEAN NOT NULL, rules TEXT, hours INTEGER, rematch_id TEXT, 
	PRIMARY KEY (id)
);
INSERT INTO "challenges" VALUES('drlkJ30W0hWcEutG5rpByJ','MRH5A7MRE3T2AAY','partnership','medium',3000,'3gJDPjQAS-cfZEL4kmd2yEVVUBOiHL5ZfoDG_iR507c','medium-2',1773316800000000,1773576000000000,0,NULL,72,NULL);
INSERT INTO "challenges" VALUES('9Z0zVGyjlMClrInt1zDj1A','R5J5JRM3V3QFXK4','two_player','medium',500,'m_Lw4JKbtQu6PwMwhB1aCFxy1km5jIiAdG91XbgIVD0','medium-2+house',1773316800000000,1773576000000000,0,'{"hand_size":13}',72,NULL);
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
INSERT INTO "dailies" VALUES('2026-03-11','xat9F5MnZhwY768nb_UXqWN1_KCdLJSN7BEKUfUk3q4','two_player','medium',3000,'medium-2','hidden',1773187200000000,1773273600000000,1773280800000000,1,3070);
INSERT INTO "dailies" VALUES('2026-03-12','TrZlnaD8VeqfFUAD9ekJdW4hfMgKwT2VNv4HFF_7nOU','two_player','medium',3000,'medium-2','hidden',1773273600000000,1773360000000000,1773367200000000,0,NULL);
CREATE TABLE day_counts (
	date DATE NOT NULL, 
	what TEXT NOT NULL, 
	slot INTEGER NOT NULL, 
	count INTEGER NOT NULL, 
	PRIMARY KEY (date, what, slot)
)
 WITHOUT ROWID

;
INSERT INTO "day_counts" VALUES('2026-03-11','attempts',6,1);
INSERT INTO "day_counts" VALUES('2026-03-11','attempts',7,1);
INSERT INTO "day_counts" VALUES('2026-03-11','ended',1,1);
INSERT INTO "day_counts" VALUES('2026-03-11','ended',3,1);
INSERT INTO "day_counts" VALUES('2026-03-11','flagged',1,1);
INSERT INTO "day_counts" VALUES('2026-03-11','flagged',7,1);
INSERT INTO "day_counts" VALUES('2026-03-11','new_players',3,1);
INSERT INTO "day_counts" VALUES('2026-03-11','new_players',6,1);
INSERT INTO "day_counts" VALUES('2026-03-11','returned_in_week',2,1);
INSERT INTO "day_counts" VALUES('2026-03-11','returned_next_day',5,1);
INSERT INTO "day_counts" VALUES('2026-03-11','undecided',5,2);
INSERT INTO "day_counts" VALUES('2026-03-12','attempts',3,1);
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
INSERT INTO "entries" VALUES('2026-03',-3390,1773230400000000,'QgxEK2X7nC8M8eMtmZToOI','Zoë 🂡',1,0,NULL);
INSERT INTO "entries" VALUES('2026-03',-1265,1773230400000000,'eu0ILUDcTt8EqEzGpmZRTO','Ana',1,0,NULL);
INSERT INTO "entries" VALUES('2026-03-11',-3390,1773230400000000,'QgxEK2X7nC8M8eMtmZToOI','Zoë 🂡',1,0,'5Kl1NgtjwSlTvBPqD9nNu2');
INSERT INTO "entries" VALUES('2026-03-11',-1265,1773230400000000,'eu0ILUDcTt8EqEzGpmZRTO','Ana',1,0,'koJOLU9yxWtwNtEdmbBXWD');
INSERT INTO "entries" VALUES('2026-W11',-3390,1773230400000000,'QgxEK2X7nC8M8eMtmZToOI','Zoë 🂡',1,0,NULL);
INSERT INTO "entries" VALUES('2026-W11',-1265,1773230400000000,'eu0ILUDcTt8EqEzGpmZRTO','Ana',1,0,NULL);
INSERT INTO "entries" VALUES('all-time',-3390,1773230400000000,'QgxEK2X7nC8M8eMtmZToOI','Zoë 🂡',1,0,NULL);
INSERT INTO "entries" VALUES('all-time',-1265,1773230400000000,'eu0ILUDcTt8EqEzGpmZRTO','Ana',1,0,NULL);
INSERT INTO "entries" VALUES('tournaments/cup/1',-355,1773316880000000,'QgxEK2X7nC8M8eMtmZToOI','Zoë 🂡',1,0,'ikqr7ETApHeif6UVSti5Hh');
INSERT INTO "entries" VALUES('tournaments/cup/all-time',-355,1773316880000000,'QgxEK2X7nC8M8eMtmZToOI','Zoë 🂡',1,0,NULL);
CREATE TABLE feed (
	serial INTEGER NOT NULL, 
	id BIGINT, 
	type TEXT NOT NULL, 
	at BIGINT NOT NULL, 
	fields TEXT NOT NULL, 
	PRIMARY KEY (serial)
);
INSERT INTO "feed" VALUES(1,NULL,'result_ranked',1773230400000000,'{"game_id": "koJOLU9yxWtwNtEdmbBXWD", "player_id": "eu0ILUDcTt8EqEzGpmZRTO", "date": "2026-03-11", "score": 1265}');
INSERT INTO "feed" VALUES(2,NULL,'result_ranked',1773230400000000,'{"game_id": "5Kl1NgtjwSlTvBPqD9nNu2", "player_id": "QgxEK2X7nC8M8eMtmZToOI", "date": "2026-03-11", "score": 3390}');
INSERT INTO "feed" VALUES(3,NULL,'day_closed',1773316800000000,'{"date": "2026-03-11", "held": 0}');
INSERT INTO "feed" VALUES(4,NULL,'operator_acted',1773316880000000,'{"key": "0e942666", "action": "create_tournament", "target": "cup"}');
INSERT INTO "feed" VALUES(5,NULL,'round_result_ranked',1773316880000000,'{"game_id": "ikqr7ETApHeif6UVSti5Hh", "player_id": "QgxEK2X7nC8M8eMtmZToOI", "tournament_id": "cup", "round": 1, "score": 355}');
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
	finished_at BIGINT, turn_times TEXT, rules TEXT, round_id TEXT, 
	PRIMARY KEY (id), 
	FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE, 
	FOREIGN KEY(daily_date) REFERENCES dailies (date)
);
INSERT INTO "games" VALUES('koJOLU9yxWtwNtEdmbBXWD','eu0ILUDcTt8EqEzGpmZRTO','two_player','medium',3000,'xat9F5MnZhwY768nb_UXqWN1_KCdLJSN7BEKUfUk3q4','medium-2','2026-03-11','2026-03-11','ranked',NULL,205,'0d 0mT:TC,TH,TS/J:JH,JS,JS 0m5:5H,5H,2S 0x9H 1d 1x3C 0d 0mT:2H 0x7H 1d 1x3S 0d 0m5:2D 0m5:5C 0xQC 1d 1x4C 0t4:4H,4S 0x7H 1d 1x3S 0d 0m4:4H 0m5:5D 0xAS 1d 1x6C 0d 0x7C 1d 1x8S 0d 0mK:KC,KH,KS 0x9H 1t9:9S,9S,2D 1m5:5C,5D,5S 1m6:6C,6D,6D 1mA:AC,AH,AS 1x3S 0d 0m4:4D 0mK:KD 0x6S 1d 1xJC 0t 0x7S 1d 1m8:8C,8H,8S 1mT:TD,TH,TS 1x7C 0d 0mT:JK 0x6S 1d 1mT:TC 1x7H 0d 0mJ:JH 0x3C 1d 1m6:6H 1mT:TD 1xQC 0tQ:QC,QS 0m7:7C,7C,7H,7H,7S 0x6S 1d 1mA:AC 1xJD 0t 0x6S 1d 1mT:JK,JK 1m6:6C 1m9:9D 1xQD 0t 0x3S 1d 1m5:5S 1x7D 0t 0x3C 1d 1m8:8H 1xQD 0t 0x3S 1d 1mK:KC,KD,KS 1mA:AD 1x4C 0t 0x3S 1d 1m8:8D 1xQS 0t 0x3C 1d 1m6:2C,2H/A:AH,AS 1x4S 1d 1x3C 0d 0mJ:JC,JC,JH/A:AH,AS,JK 0xKD 1t9:9D,9H,9S/Q:QC,QD,QH/K:KC,KH 1x3C 0d 0m4:4C,4S,2S 0mT:TC,TH,TS 0xKS 1d 1x3C 0d 0x9C 1t 1mK:KS 1x3C 0d 0mJ:JK 0x6S 1d 1mQ:QH 1x3C 0d 0mJ:JS 0x7D 1d 1mK:KC 1x3S 0d 0mT:TH 0x5S 1t5:5H,2C 1m6:6C,6D,6S 1x3C 0d 0mJ:JD 0x5D 1d 1m6:6S 1x3C 0d 0m4:4D 0mA:AD 0x8D 1d 1x3S 0d 0x6H 1t 1m5:5D 1m8:8D,8H,8S 1x3C 0d 0m4:2H 0xQS 1d 1mT:TC,TD,TD 1mA:AC,AD,AH 1x3C 0d 0m4:2S 0x3S 1d 1m4:4C,4H,4S 1x3S 0d 0mJ:JD,JS 0xKD 1t 1mQ:QS,2D,2H 1xJH 0t 0x8S 1d 1mT:TS 1x3C 0d 0x6D 1d 1m5:5C 1mA:AC 1x3C 0d 0x8C 1d 1m5:5H,JK 1mQ:QC 1x3S 0d 0x9H 1d 1m4:4D 1m8:8D 1x3S 0d 0mT:2D 0m6:6C,6H,JK 0x7D 1d 1m7:7D,7S,7S/K:KH ',NULL,'finished',2,1265,3640,1,1265,1773230400000000,1773230400000000,'3:0 8:0 14:0 18:0 24:0 28:0 33:0 42:0 46:0 53:0 59:0 66:0 71:0 78:0 83:0 88:0 94:0 99:0 107:0 113:0 117:0 123:0 129:0 135:0 141:0 148:0 152:0 159:0 166:0 172:0 177:0 182:0 188:0 194:0 202:0 ',NULL,NULL);
INSERT INTO "games" VALUES('5Kl1NgtjwSlTvBPqD9nNu2','QgxEK2X7nC8M8eMtmZToOI','two_player','medium',3000,'xat9F5MnZhwY768nb_UXqWN1_KCdLJSN7BEKUfUk3q4','medium-2','2026-03-11','2026-03-11','ranked',NULL,311,'0d 0mT:TC,TH,TS/J:JH,JS,JS 0mT:2S 0x5H 1d 1x3C 0d 0mJ:2H 0xQC 1d 1x3S 0d 0m5:5C,5H,2D 0x4S 1t4:4C,4S/6:6C,6D,6D,2D 1m5:5D,5H,5S 1x3C 0d 0x4C 1d 1m5:5C 1x3S 0d 0m5:5D 0x9H 1d 1x3S 0d 0m7:7C,7H,7S 0x6S 1t 1m4:4C 1m9:9H,9S,9S 1x3C 0d 0mT:TD 0xQC 1d 1mK:KC,KC,KH 1x3S 0d 0m4:4D,4H,4H 0mK:KD,KS,KS 0x6H 1d 1mQ:QC,QD,QS 1x3S 0d 0mT:TS 0xAS 1tA:AC,AH 1m6:6H,JK 1mQ:QC 1x3C 0d 0mT:JK 0x7H 1d 1x3S 0d 0mJ:JH 0x7C 1d 1m6:6H 1mT:TC,TD,TH 1x3S 0d 0x8C 1d 1m6:6C 1m9:9D 1x8H 0d 0m7:7D 0m5:5S 0xQD 1t 1mQ:2C,JK 1m8:8C,8H,8S 1x3C 0d 0mJ:2H 0x8H 1d 1mK:KD 1mA:AD 1x3S 0d 0xAC 1d 1mA:AH,AS 1x3S 0d 0x8D 1d 1mA:JK 1m9:9C 1x7C 0t 0xQS 1d 1m4:4D 1mK:KH 1x7H 0t 0x9C 1d 1m6:6S 1mA:AD 1xJC 0t 0xAC 1t 1xJD 1d 1x3C 0d 0mJ:JC,JC,JH/A:AH,AS,JK 0xTS 1d 1xJH 0d 0mA:AD 0m4:4C,4C,4S 0xKD 1t9:9D,9H,9S/Q:QC,QD,QH/K:KC,KH 1mT:TC,TH,TS 1x3C 0d 0x9C 1d 1x3C 0d 0x5S 1d 1m6:6C,6H,6S 1x3S 0d 0xKC 1t 1m9:9C,2D,2S,JK 1x3C 0d 0mT:TC,TD,TH 0xQH 1d 1m5:5D,5H,5S 1mJ:JD,JH,JS 1x3C 0d 0m4:4S 0x3S 1d 1x3S 0d 0m8:8D,8H,8S 0mA:AH 0xKS 1t 1mQ:QH 1x3C 0d 0m6:6D,6D,6S 0x5D 1d 1mQ:QS 1x3C 0d 0mT:TD 0mA:AC 0x7D 1d 1mK:2H,2S 1x3S 0d 0mT:2H 0m4:4H 0xKD 1d 1mJ:JD,JS 1x3S 0d 0m6:JK 0x7D 1t7:7C,7S 1m5:5D 1m7:7D 1mK:KD 1x3C 0d 0mT:TS 0x9D 1d 1m5:5C 1x3C 0d 0m6:6C 0x9H 1d 1m5:5H 1mQ:QC 1x3S 0d 0m6:6H 0x8C 1d 1x3S 0d 0mT:2D 0mA:JK 0m8:8C 0t9:9C,9H,2S/A:AC,AH 0m9:2H 0xKH 1d 1x3C 0d 0x6H 1d 1x4D 0t4:4C,4H 0xKH 1d 1x8H 0d 0mA:AS 0xQH 1d 1x4C 0t 0x3C 1d 1xTS 0d 0m6:6C,6H,2H 0x5H 1d 1x7C 0t7:7H,7S 0x3C 1d 1xJD 0tJ:JC,JC 0xTD 1d 1mK:KC,KC,KH,KS,JK 1mK:JK,JK 1xTD 0d 0m7:7C 0xKH 1d 1x3S 0d 0xTS 1d 1m7:7D,7H,7S 1xTH 0d 0m8:8H,8H,8S 0m4:JK 0x5C 1t5:5C,5S 1mT:TD,TD,TH,TS,2C,2D,2S 1mK:KH 1x3S 0d 0m8:8S 0xQH 1d 1m8:8C,8D,8D 1x3S 0d 0mA:AS 0xTC 1d 1xQH 0d 0m5:5D,5D,5H 0xQC 1d 1m6:6D,6D,6S 1xQS 0d 0m6:6S 0xTS 1d 1m6:6H 1xAD 0t 0mQ:QC,QH,QH,QS 0mT:TC,TH,TS 0x3C 1d 1m5:5S 1xQC 0t 0x3C 1d 1mJ:JD,JH,JH 1x4D 0t 0xKS 1d 1mK:KD 1x9H 0t 0xKS 1d 1m4:4S,4S,2C/9:9D,9D,9S 1xAH ',NULL,'finished',3,3390,4275,1,3390,1773230400000000,1773230400000000,'3:0 8:0 13:0 18:0 24:0 29:0 36:0 43:0 49:0 56:0 61:0 67:0 75:0 82:0 88:0 93:0 99:0 105:0 111:0 118:0 124:0 129:0 133:0 138:0 144:0 151:0 157:0 163:0 170:0 177:0 183:0 191:0 197:0 204:0 210:0 213:0 217:0 221:0 226:0 230:0 235:0 239:0 243:0 250:0 254:0 261:0 268:0 274:0 279:0 285:0 292:0 297:0 302:0 307:0 ',NULL,NULL);
INSERT INTO "games" VALUES('ePxWnQbXgIrYvXVcRVFeb2','eu0ILUDcTt8EqEzGpmZRTO','partnership','hard',5000,'z1cS4L80CroX069NyNbrm_trXNBe8nDTWMOO3Xx701U','hard-2',NULL,NULL,NULL,NULL,34,'0d 0x3C 1d 1x7D 2d 2xTC 3d 3xTS 0d 0x4H 1d 1xTC 2d 2xTD 3d 3xTS 0d 0x4H 1d 1xTD 2d 2xTH 3d 3mA:AH,AS,AS 3x2H 0d 0x5C 1t5:5C,5S 1mT:TC,TC,TD,TD,TH,TH,TS,TS 1x7D 2d 2x3S 3d 3x4D ','{"format":1,"version":34,"scoresheet":[],"turn":0,"phase":"draw","hands":["5D 5H 8D 8S 9C 9S JC QC KS AD AD","3C 4H 4H 6C 7H 7S 9S JH JS QD KS 2D 2H","4S 5D 5H 6C 6D 9D QH QS KH AC AH","6H 8D 9H JH JS QC QS 2S"],"sides":[[0,50,[],"3H"],[0,50,[["5","5C 5C 5S",0],["T","TC TC TD TD TH TH TS TS",0],["A","AH AS AS",0]],"3D 3D"]],"pile":"7D 3S 4D","stock":"2D 3S 6D 4D 5S 7D JK 8C 8S 7H 7C JD QH KC JK 9H 2C 3H QD JK 4C 9D KD 8H JK 7S KC JC 6S AC 2H KH 7C 6H 9C 2S 6S 8C JD 3C KD 4C 2C 8H 4S","known":["","3C 4H 4H 2H","",""],"discards":["3C 4H 4H 5C","7D TC TD 7D","TC TD TH 3S","TS TS 2H 4D"],"taken":[0,14,0,0],"exposed":[false,true,false,true],"new_melds":""}','active',1,0,0,NULL,NULL,1773316800000000,NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES('Rchu7FVaTUbZKwM8P9vMD3','eu0ILUDcTt8EqEzGpmZRTO','two_player','medium',3000,'TrZlnaD8VeqfFUAD9ekJdW4hfMgKwT2VNv4HFF_7nOU','medium-2','2026-03-12','2026-03-12','playing',NULL,12,'0d 0m4:4C,4H,4S/J:JH,JS,JK/K:KC,KS,KS 0x3C 1d 1x3C 0d 0mJ:JC 0x3S 1d 1x3S 0d 0m4:4H ','{"format":1,"version":12,"scoresheet":[],"turn":0,"phase":"play","hands":["5C 6C 6S 8C 8S 9C TS QC","4C 4D 5C 5D 5H 6H 8H 8S 9S JS KC KD AH 2H 2S 2S JK"],"sides":[[0,50,[["4","4C 4H 4H 4S",0],["J","JC JH JS JK",1],["K","KC KS KS",0]],""],[0,50,[],""]],"pile":"AH 3C 3C 3S 3S","stock":"9D 3H 5H 7S AC 2D 3H JK KH 9H 8H JD 4S 9C AC TS 7D AS 8D 2C 4D 3D 6S TH JK AD TC JH KH 8C 2H AS TD QC AD 7H 7C 9D JD KD 5S 2D 5D TC 2C 7H 3D 5S 6H TD 8D 9H JC QD QH QS 6D TH 7C 9S QH QS 7S 7D QD 6C 6D","known":["",""],"discards":["3C 3S","3C 3S"],"taken":[0,0],"exposed":[true,false],"new_melds":""}','active',1,0,0,NULL,NULL,1773316800000000,NULL,'2:0 7:0 ',NULL,NULL);
INSERT INTO "games" VALUES('8yyiiFH0Rh9disDbGZ7PII','QgxEK2X7nC8M8eMtmZToOI','partnership','medium',3000,'3gJDPjQAS-cfZEL4kmd2yEVVUBOiHL5ZfoDG_iR507c','medium-2',NULL,NULL,'ranked',NULL,166,'0d 0x4S 1d 1x4D 2d 2x5C 3d 3x7D 0d 0m8:8H,8S,2H,2S 0m8:2D 0x5H 1d 1x4H 2d 2m9:9D,9H,9H 2mQ:QC,QD,QH 2x3S 3d 3x3C 0d 0m9:9C 0mQ:QD 0x6C 1d 1x4S 2d 2x6H 3d 3x7H 0d 0m9:2C 0x7C 1d 1x4C 2d 2xKD 3d 3x7H 0d 0xTH 1d 1x7C 2d 2xTS 3d 3m8:8D,8D,8S,2H 3x7S 0d 0m9:9C 0xTS 1tT:TD,2C 1m7:7C,7C,7D,7H,7H,7S,7S 1m4:4C,4D,4H,4S,4S 1m5:5C,5H,5S 1m6:6C,6C,6D,6H 1m8:8H 1mT:TH,TS 1x3C 2d 2m9:2S 2xKH 3d 3m5:5D 3m6:6D 3x9D 0t 0x3C 1d 1x3S 2d 2x5H 3d 3xJD 0d 0xJD 1d 1m6:6S 1x3S 2d 2xAH 3d 3mT:TC 3xJH 0d 0xJC 1d 1mT:TD 1xJS 2d 2xKC 3d 3xJS 0d 0m8:8C 0xKH 1tK:KC,KD 1m3:3C,3S,3S/5:5H/J:JC,JD,JD,JH,JS,JS/K:KC/A:AC,AC,AH 1x9S 1d 1x3C 2d 2x4H 3d 3x4C 0d 0x4D 1d 1x4H 2d 2x5C 3d 3x6D 0d 0x4D 1d 1x5D 2d 2x5D 3d 3x6D 0d 0x4S 1d 1mA:AC,AC,AD,AH 1x6S 2d 2x5H 3t5:5H,2C 3m4:4C,4D,4D,4H,4H,4S,4S 3m5:5C,5D,5D,JK 3m6:6D,6D,6H,6S,6S 3mA:AD,AH 3x3C 0d 0x5C 1d 1m6:2S,JK 1x7D 2t7:7C,7S/J:JD,JH,2H 2x3C 3d 3x7S 0t 0m7:7C,7H 0mT:TD,TH,TS 0mJ:JH,JS 0x3C 1d 1mQ:QD,QH,QS 1x9H 2d 2mT:TH 2x5C 3d 3x9D 0d 0x5S 1d 1mQ:QC 1x9S 2d 2x3S 3d 3mJ:JC,JS,2H/A:2C 3xTC ',NULL,'finished',2,575,4215,1,575,1773316800000000,1773316800000000,NULL,NULL,NULL);
INSERT INTO "games" VALUES('zRrxSMN8zY8ASZJLUsxhfj','eu0ILUDcTt8EqEzGpmZRTO','partnership','medium',3000,'3gJDPjQAS-cfZEL4kmd2yEVVUBOiHL5ZfoDG_iR507c','medium-2',NULL,NULL,'playing',NULL,22,'0d 0x4S 1d 1x4D 2d 2x5C 3d 3x7D 0d 0m8:8H,8S,2H,2S 0m8:2D 0x5H 1d 1x4H 2d 2m9:9D,9H,9H 2mQ:QC,QD,QH 2x3S 3d 3x3C 0d 0m9:9C ','{"format":1,"version":22,"scoresheet":[],"turn":0,"phase":"play","hands":["6C 7C TS JD QD KS","4S 5S 6C 7S 8H 9S TD JS KC AC 2C","6H TS KH AH 2D","6D 7H 7H 7S 8D 8D 8S 9D JH QC KH"],"sides":[[0,50,[["8","8H 8S 2D 2H 2S",3],["9","9C 9D 9H 9H",0],["Q","QC QD QH",0]],"3D"],[0,50,[],"3H 3H"]],"pile":"3S 4S 4D 5C 7D 5H 4H 3S 3C","stock":"6D AS 5D 2C 4C KD QS TH 7C 2S 2H 9C 4C AS AC 5H JD AD 6S 4D TC JC TD KC JS 8C AD JK 3D KD QS 4H 6H 6S JH 5D AH 3C JC TH 5S 5C 7D KS JK JK TC 8C 9S QH JK","known":["","","",""],"discards":["4S 5H","4D 4H","5C 3S","7D 3C"],"taken":[0,0,0,0],"exposed":[true,false,true,false],"new_melds":""}','active',1,0,0,NULL,NULL,1773316800000000,NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES('Qa31WcqahYCc1ncPSrOq4j','eu0ILUDcTt8EqEzGpmZRTO','partnership','medium',5000,'both-ask-1','medium-2',NULL,NULL,NULL,NULL,380,'house 0d 0m8:8C,8D,8H/J:JC,JD,JH,JH 0m8:JK 0m8:JK 0x4C 1d 1x3C 2d 2m8:8S 2x4C 3d 3x3C 0d 0x5S 1d 1x3S 2d 2x4S 3d 3x3S 0d 0xTH 1d 1x7C 2d 2xQC 3d 3x5D 0d 0xQS 1d 1m6:6D,6H,6S,2C/7:7D,7H,7S 1xQD 2tQ:QS,2C 2m4:4C,4C,4S 2mQ:QC,QH,QS 2x3C 3d 3m7:7C,7S 3x4H 0t 0x3C 1d 1x9H 2d 2x3C 3d 3xKD 0tK:KC,KH 0x3C 1d 1xKD 2d 2mK:KC,KS,2S,JK 2m8:2H 2x3S 3d 3x8C 0t 0m3:3C,3C,3S/K:KD 0x9H 1d 1x3S 2d 2x4H 3d 3x4D 0d 0x5C 1d 1x4D 2d 2x6D 3d 3x3S 0d 0x7H 1d 1x5D 2d 2x6H 3d 3mJ:JD,JD,JS 3mQ:QC,QC,QD 3x5D 0d 0x7S 1t7:7C,JK 1m4:4D,4D,4H,4S 1m5:5C,5D,5D,5S 1m7:7H 1mJ:JC 1x3S 2d 2m8:8C,8D,2S,2S 2xKH 3d 3x6C 0d 0m8:8H 0mT:TH,TH,2D 0mQ:QD,QH,QS 0x9C 1d 1m5:5H 1x3S 2d 2mT:TC 2x3C 3d 3m5:2H,JK 3m7:7H 3x6D 0d 0x5C 1d 1m4:4C 1x6D 2d 2x9C 3d 3x9H 0d 0x9D 1d 1x6C 2d 2x9H 3d 3m5:5H 3x9S 0d 0xJC 1t 1m5:5C 1m6:6C,6C,6D,6D,6H 1m9:9C,9C,9D,9H,9H,9S 1x3C 2d 2mQ:QH,2C,2C,2D 2xKS 3d 3xAS 0tA:AH,AH 0x3C 1d 1m9:JK 1m7:7D 1x3S 2d 2xJH 3t 3x3C 0d 0x3C 1d 1mJ:JH 1x3S 2d 2x4S 3t 3m3:3C,3C,3S,3S 3xTS 2d 2x3C 3d 3x5H 0d 0x4C 1d 1x5S 2d 2m8:8C,8H,JK/T:TC,TH,TS 2x7H 3t7:7D,7D,2S/9:9H,9H,JK 3m7:7C 3x3C 0d 0m5:5C,5C,5D 0m8:8D 0mT:TH 0mQ:QS,QS,2D 0x4D 1d 1x3C 2d 2x9D 3d 3x3S 0d 0m8:8S 0xJH 1d 1m9:9D 1x4H 2d 2m8:2S,JK 2xKS 3tK:KH,2C 3m4:4C,4D,4H 3m9:9D 3x3C 0d 0xKH 1d 1m9:2H,JK 1m4:4S 1mK:KD 1x8S 2t 2x3C 3d 3m5:5D,5H,5S 3x3C 0d 0xJS 1d 1mK:KC 1xQH 2t 2x3C 3d 3m6:6C,6D,6S 3x3S 0d 0xKD 1t 1m6:6C,6S 1x3C 2d 2x3C 3d 3m7:7S 3xAH 0tA:AD,AS 0x3C 1d 1m6:6D 1x3S 2d 2mA:AD 2x9C 3d 3xJH 0d 0x3C 1d 1xJD 2tJ:JS,2C 2mJ:JH 2x3C 3d 3x8C 0tJ:JS 0x3C 3d 3x3S 0d 0m4:4D,4D,2D/9:9C,9S,JK 0x5S 1d 1mJ:JC,JH,2H/A:AD,AH,AS 1x9H 2t 2m4:4H,4S 2m9:9C,9S 2x3S 3d 3mT:TC,TD,TS 3mJ:JD 3x7H 0d 0xTH 1t 1x3S 2d 2xAH 3d 3m8:8D,8H,8H 3x5D 0d 0x3S 1d 1x7H 2t7:7C,7S 2x3S 3d 3x5S 0d 0xJD 1t 1x3S 2d 2m7:7C 2x3S 3d 3mJ:JS 3xKC 0tK:KD,KS 0x3S 1d 1mJ:2D 1mK:KC,KH,KS 1xQH 2d 2m9:2S 2m6:6C,6C,6H 2x8C 3t 3mQ:QC,QH,QH 3x3S 0d 0m4:4S 0x3S 1d 1mK:KD 1x7S 2t 2m4:2S 2x3S 3d 3x4H 0t 0x3S 1d 1mJ:JC 1x5C 2d 2m5:5D,5H,5S 2x3S 3d 3mQ:QD 3x7D 0t6:6C,6S,JK/A:AC,AS,AS 0x4S 1d 1x3S 2d 2mQ:QC,QH,QS 2x7C 3t7:7D,7S/K:KC,KH,KS/A:AD,AH,JK 3x3S 0d 0m6:6H 0x5D 1d 1mA:AD 1xQS 2d 2x3C 3d 3m7:7H 3x4S 0d 0x4D 1t4:4C,2H 1m4:4S 1x3C 2d 2m9:9H,9S,9S 2x3S 3d 3xQD 0t 0m9:9C 0x3C 1d 1x3S 2d 2m5:5C,5C,5S 2xTS 3d 3x8S 0d 0m9:9H 0x3S 1d 1x3C 2d 2a ','{"format":"house 1","version":380,"scoresheet":[[1,61,0,false,[[445,600,200,100,-75,1270,1270],[60,0,0,0,-155,-95,-95]]],[2,163,3,false,[[280,300,0,0,-40,540,1810],[465,1100,200,100,-90,1775,1680]]],[3,255,0,false,[[425,300,300,100,-55,1070,2880],[340,300,0,0,-40,600,2280]]],[4,333,3,false,[[275,600,200,0,-80,995,3875],[320,300,100,100,-5,815,3095]]]],"turn":0,"phase":"answer","hands":["8D KS","5D 5H 6C 6D 9D TC TH JS QC QS JK","JH 2H 2S","6H 9C TS"],"sides":[[3875,120,[["5","5C 5C 5S",0],["6","6C 6H 6S JK",1],["9","9C 9H 9H 9S 9S",0],["Q","QC QD QH QS",0],["A","AC AH AS AS",0]],"3D"],[3095,120,[["4","4C 4D 4S 2H",1],["7","7C 7D 7H 7S",0],["K","KC KH KS",0],["A","AD AD AH JK",1]],"3H"]],"pile":"3C 3S TS 8S 3S 3C","stock":"2C KD 7D 4D 2S 4S 4H JD 3H 5H TH JC 2D 8D KC 3D 8H QD 4H 7S 8C JH 7C TD 8S JS 8H 2D 6D JD 9D 5S AC KH 4C 5D TD 8C 2C 6S JK JC KD 7H QH TC","known":["","5D QS","",""],"discards":["4S 5D 4D 3C 3S","3S QS 3C 3S 3C","7C 3C 3S TS","3S 4S QD 8S"],"taken":[4,6,0,3],"exposed":[true,true,true,true],"new_melds":"","may_ask":false,"said":null,"told_no":[]}','active',5,3875,3095,NULL,NULL,1773316800000000,NULL,NULL,'{"ask_partner":true}',NULL);
INSERT INTO "games" VALUES('ikqr7ETApHeif6UVSti5Hh','QgxEK2X7nC8M8eMtmZToOI','partnership','easy',500,'GFdnWnoY_HN5PzIAARtD_FkzluP199ZWEkct9wEH2Ns','easy-1',NULL,NULL,'ranked',NULL,59,'house 0d 0x3S 1d 1mA:AC,AC,2C 1m5:5C,5C,5D 1m5:JK 1m5:JK 1x3C 2d 2mT:TD,TH,TH/J:JC,JD,JS 2xAS 3t 3m7:7C,7D,7S 3mA:AS 3m5:JK 3mA:2S 3x3C 0d 0m8:8C,8H,8S 0mT:TC,TS 0mJ:JH 0mQ:QD,QD,QH 0x4D 1d 1m7:7S 1x4S 2d 2m8:8D,8S 2x6H 3t6:6C,6H 3m4:4D,4H,4S 3xJC 0t 0x5H 1t 1m6:6D 1x9H 2d 2mJ:JH 2x4S 3t 3x3C 0d 0mQ:QS 0x9D 1d 1m5:5S 1x9S 2d 2m8:8H 2xKH 3d 3mA:2C 3x3S 0d 0x9C 1d 1m4:4C 1xKH ',NULL,'finished',1,355,1130,1,355,1773316880000000,1773316880000000,'1:0 22:0 33:0 44:0 55:0 ','{"hand_size":13}','2026-03-13T14:01:20 cup 1');
INSERT INTO "games" VALUES('YIlHhIETYy9yAhGSLwc2CU','eu0ILUDcTt8EqEzGpmZRTO','partnership','easy',500,'GFdnWnoY_HN5PzIAARtD_FkzluP199ZWEkct9wEH2Ns','easy-1',NULL,NULL,'playing',NULL,17,'house 0d 0x3S 1d 1mA:AC,AC,2C 1m5:5C,5C,5D 1m5:JK 1m5:JK 1x3C 2d 2mT:TD,TH,TH/J:JC,JD,JS 2xAS 3t 3m7:7C,7D,7S 3mA:AS 3m5:JK 3mA:2S 3x3C ','{"format":"house 1","version":17,"scoresheet":[],"turn":0,"phase":"draw","hands":["4D 5H 8C 8H 8S 9D TC TS JH QD QH KS AD","4S 6D 9H 9S KH","4S 6H 8D 8S 9C 9S KH","3S 4H 6C 6H 8C JC JD QS KC"],"sides":[[0,50,[["T","TD TH TH",0],["J","JC JD JS",0]],"3H"],[0,50,[["5","5C 5C 5D JK JK JK",3],["7","7C 7D 7S",0],["A","AC AC AS AS 2C 2S",2]],"3D"]],"pile":"3C","stock":"QD 7S 6S JH QS 5S 8H 2C 3D 9C 4C QC 7D 2H KC 5S 6C 7C QH 6S 2S 3H 7H 8D 7H 9H 3C 6D JS JK 2D AH KD TC 5H 5D KD 3S 2H 2D AD TD TS KS QC 9D 4H 4C AH 4D","known":["","","","3S JC"],"discards":["3S","3C","AS","3C"],"taken":[0,0,0,4],"exposed":[false,true,true,true],"new_melds":""}','active',1,0,0,NULL,NULL,1773316880000000,NULL,'1:0 ','{"hand_size":13}','2026-03-13T14:01:20 cup 1');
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
INSERT INTO "league_members" VALUES('kFuTR0rD4qN1nWjyzwKrp4',1,'QgxEK2X7nC8M8eMtmZToOI',1773316800000000,NULL);
INSERT INTO "league_members" VALUES('kFuTR0rD4qN1nWjyzwKrp4',2,'eu0ILUDcTt8EqEzGpmZRTO',1773316800000000,NULL);
CREATE TABLE leagues (
	id TEXT NOT NULL, 
	name TEXT NOT NULL, 
	invite_code TEXT NOT NULL, 
	created_at BIGINT NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "leagues" VALUES('kFuTR0rD4qN1nWjyzwKrp4','The Tuesday Club','YWF4RH3VQPQ78VQ',1773316800000000);
CREATE TABLE lines_of_play (
	date DATE NOT NULL, 
	line TEXT NOT NULL, 
	game_id TEXT, timing TEXT, 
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
INSERT INTO "operator_keys" VALUES('0e942666','dd42f9d58334083e84b95f6ffc101a72e90e1ed7e82316b569f96d09c5757e5c','read moderate tokens contests',1773316880000000);
CREATE TABLE players (
	id TEXT NOT NULL, 
	name TEXT NOT NULL, 
	banned BOOLEAN NOT NULL, 
	created_at BIGINT NOT NULL, 
	PRIMARY KEY (id)
)
 WITHOUT ROWID

;
INSERT INTO "players" VALUES('QgxEK2X7nC8M8eMtmZToOI','Zoë 🂡',0,1773230400000000);
INSERT INTO "players" VALUES('eu0ILUDcTt8EqEzGpmZRTO','Ana',0,1773230400000000);
CREATE TABLE recovery_codes (
	player_id TEXT NOT NULL, 
	hash TEXT NOT NULL, 
	created_at BIGINT NOT NULL, 
	PRIMARY KEY (player_id), 
	FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "recovery_codes" VALUES('eu0ILUDcTt8EqEzGpmZRTO','9456ed17030687ffd48c0539d0617c096bcf2ebaeba2173a5e34dd043439ff4b',1773316880000000);
CREATE TABLE reports (
	player_id TEXT NOT NULL, 
	reporter_id TEXT NOT NULL, 
	name TEXT NOT NULL, 
	created_at BIGINT NOT NULL, 
	PRIMARY KEY (player_id, reporter_id), 
	FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE, 
	FOREIGN KEY(reporter_id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "reports" VALUES('eu0ILUDcTt8EqEzGpmZRTO','QgxEK2X7nC8M8eMtmZToOI','Ana',1773230400000000);
CREATE TABLE round_address_counts (
	round_id TEXT NOT NULL, 
	hash TEXT NOT NULL, 
	attempts INTEGER NOT NULL, 
	PRIMARY KEY (round_id, hash)
)
 WITHOUT ROWID

;
INSERT INTO "round_address_counts" VALUES('2026-03-13T14:01:20 cup 1','70081b20ca52fd393336bc69b6cee88d',2);
CREATE TABLE round_address_keys (
	round_id TEXT NOT NULL, 
	secret TEXT NOT NULL, 
	PRIMARY KEY (round_id)
);
INSERT INTO "round_address_keys" VALUES('2026-03-13T14:01:20 cup 1','H49WwDrWlFu2PHw-atrkvJNbvTk7eyUuhwpZkisFhtY');
CREATE TABLE round_lines_of_play (
	round_id TEXT NOT NULL, 
	line TEXT NOT NULL, 
	game_id TEXT, 
	timing TEXT, 
	PRIMARY KEY (round_id, line), 
	FOREIGN KEY(game_id) REFERENCES games (id) ON DELETE SET NULL
)
 WITHOUT ROWID

;
INSERT INTO "round_lines_of_play" VALUES('2026-03-13T14:01:20 cup 1','bcVcVgah6HA','ikqr7ETApHeif6UVSti5Hh','[1773316880000, [0, 0, 0, 0, 0], 0]');
INSERT INTO "round_lines_of_play" VALUES('2026-03-13T14:01:20 cup 1','euZkUUyQ94V','ikqr7ETApHeif6UVSti5Hh','[1773316880000, [0, 0, 0, 0, 0], 0]');
INSERT INTO "round_lines_of_play" VALUES('2026-03-13T14:01:20 cup 1','oHAh6gacVcV','ikqr7ETApHeif6UVSti5Hh','[1773316880000, [0, 0, 0, 0, 0], 0]');
CREATE TABLE round_screenings (
	game_id TEXT NOT NULL, 
	round_id TEXT NOT NULL, 
	same_address INTEGER, 
	flags TEXT, 
	score INTEGER, 
	verdict TEXT, 
	PRIMARY KEY (game_id), 
	FOREIGN KEY(game_id) REFERENCES games (id) ON DELETE CASCADE
)
 WITHOUT ROWID

;
INSERT INTO "round_screenings" VALUES('YIlHhIETYy9yAhGSLwc2CU','2026-03-13T14:01:20 cup 1',1,NULL,NULL,NULL);
INSERT INTO "round_screenings" VALUES('ikqr7ETApHeif6UVSti5Hh','2026-03-13T14:01:20 cup 1',0,'[{"code": "too_fast", "detail": "It played 5 turns in 0 s, which is faster than a person can.", "params": {"turns": 5, "seconds": 0}}]',355,NULL);
CREATE TABLE round_spent_attempts (
	round_id TEXT NOT NULL, 
	hash TEXT NOT NULL, 
	PRIMARY KEY (round_id, hash), 
	FOREIGN KEY(round_id) REFERENCES rounds (round_id)
);
CREATE TABLE rounds (
	round_id TEXT NOT NULL, 
	board TEXT NOT NULL, 
	ruleset TEXT NOT NULL, 
	rules TEXT, 
	level TEXT NOT NULL, 
	target INTEGER NOT NULL, 
	computer TEXT NOT NULL, 
	requires_identity BOOLEAN NOT NULL, 
	opens_at BIGINT NOT NULL, 
	ends_at BIGINT NOT NULL, 
	tournament_id TEXT NOT NULL, 
	number INTEGER NOT NULL, 
	seed TEXT NOT NULL, 
	closes_at BIGINT NOT NULL, 
	closed BOOLEAN NOT NULL, 
	par INTEGER, 
	PRIMARY KEY (round_id), 
	FOREIGN KEY(board) REFERENCES boards (board), 
	FOREIGN KEY(tournament_id) REFERENCES tournaments (id)
);
INSERT INTO "rounds" VALUES('2026-03-13T14:01:20 cup 1','tournaments/cup/1','partnership','{"hand_size":13}','easy',500,'easy-1',0,1773316880000000,1773403280000000,'cup',1,'GFdnWnoY_HN5PzIAARtD_FkzluP199ZWEkct9wEH2Ns',1773410480000000,0,NULL);
CREATE TABLE score_counts (
	board TEXT NOT NULL, 
	tier INTEGER NOT NULL, 
	band INTEGER NOT NULL, 
	players INTEGER NOT NULL, 
	PRIMARY KEY (board, tier, band)
)
 WITHOUT ROWID

;
INSERT INTO "score_counts" VALUES('2026-03',0,253,1);
INSERT INTO "score_counts" VALUES('2026-03',0,678,1);
INSERT INTO "score_counts" VALUES('2026-03',1,3,1);
INSERT INTO "score_counts" VALUES('2026-03',1,10,1);
INSERT INTO "score_counts" VALUES('2026-03',2,0,2);
INSERT INTO "score_counts" VALUES('2026-03-11',0,253,1);
INSERT INTO "score_counts" VALUES('2026-03-11',0,678,1);
INSERT INTO "score_counts" VALUES('2026-03-11',1,3,1);
INSERT INTO "score_counts" VALUES('2026-03-11',1,10,1);
INSERT INTO "score_counts" VALUES('2026-03-11',2,0,2);
INSERT INTO "score_counts" VALUES('2026-W11',0,253,1);
INSERT INTO "score_counts" VALUES('2026-W11',0,678,1);
INSERT INTO "score_counts" VALUES('2026-W11',1,3,1);
INSERT INTO "score_counts" VALUES('2026-W11',1,10,1);
INSERT INTO "score_counts" VALUES('2026-W11',2,0,2);
INSERT INTO "score_counts" VALUES('all-time',0,253,1);
INSERT INTO "score_counts" VALUES('all-time',0,678,1);
INSERT INTO "score_counts" VALUES('all-time',1,3,1);
INSERT INTO "score_counts" VALUES('all-time',1,10,1);
INSERT INTO "score_counts" VALUES('all-time',2,0,2);
INSERT INTO "score_counts" VALUES('tournaments/cup/1',0,71,1);
INSERT INTO "score_counts" VALUES('tournaments/cup/1',1,1,1);
INSERT INTO "score_counts" VALUES('tournaments/cup/1',2,0,1);
INSERT INTO "score_counts" VALUES('tournaments/cup/all-time',0,71,1);
INSERT INTO "score_counts" VALUES('tournaments/cup/all-time',1,1,1);
INSERT INTO "score_counts" VALUES('tournaments/cup/all-time',2,0,1);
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
INSERT INTO "screenings" VALUES('5Kl1NgtjwSlTvBPqD9nNu2','2026-03-11',1,'[{"code": "too_fast", "detail": "It played 54 turns in 0 s, which is faster than a person can.", "params": {"turns": 54, "seconds": 0}}]',3390,NULL);
INSERT INTO "screenings" VALUES('Rchu7FVaTUbZKwM8P9vMD3','2026-03-12',0,NULL,NULL,NULL);
INSERT INTO "screenings" VALUES('koJOLU9yxWtwNtEdmbBXWD','2026-03-11',0,'[{"code": "too_fast", "detail": "It played 35 turns in 0 s, which is faster than a person can.", "params": {"turns": 35, "seconds": 0}}]',1265,NULL);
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
CREATE TABLE table_seats (
	table_id TEXT NOT NULL, 
	player_id TEXT NOT NULL, 
	seat INTEGER NOT NULL, 
	number INTEGER NOT NULL, 
	misses INTEGER NOT NULL, 
	joined_at BIGINT NOT NULL, 
	retry_key TEXT, 
	PRIMARY KEY (table_id, player_id), 
	FOREIGN KEY(table_id) REFERENCES card_tables (id) ON DELETE CASCADE, 
	FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "table_seats" VALUES('PmNz3FWZZCVyuxDOMmu7Gy','QgxEK2X7nC8M8eMtmZToOI',0,0,1,1773316800000000,NULL);
INSERT INTO "table_seats" VALUES('PmNz3FWZZCVyuxDOMmu7Gy','eu0ILUDcTt8EqEzGpmZRTO',2,1,0,1773316800000000,NULL);
CREATE TABLE table_totals (
	player_id TEXT NOT NULL, 
	played INTEGER NOT NULL, 
	won INTEGER NOT NULL, 
	PRIMARY KEY (player_id), 
	FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "table_totals" VALUES('QgxEK2X7nC8M8eMtmZToOI',0,0);
INSERT INTO "table_totals" VALUES('eu0ILUDcTt8EqEzGpmZRTO',0,0);
CREATE TABLE tokens (
	hash TEXT NOT NULL, 
	player_id TEXT NOT NULL, 
	created_at BIGINT NOT NULL, 
	PRIMARY KEY (hash), 
	FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
)
 WITHOUT ROWID

;
INSERT INTO "tokens" VALUES('01652003189c1a145de62bd5b390f2443e661a3769e261bb8bd0044b4bb6efd2','eu0ILUDcTt8EqEzGpmZRTO',1773230400000000);
INSERT INTO "tokens" VALUES('182b20f69cf3aa6dd1c8c5e18c4d63e3d1452d9e53d45df35c9230b988091b16','QgxEK2X7nC8M8eMtmZToOI',1773230400000000);
CREATE TABLE tournaments (
	id TEXT NOT NULL, 
	board TEXT NOT NULL, 
	ruleset TEXT NOT NULL, 
	rules TEXT, 
	level TEXT NOT NULL, 
	target INTEGER NOT NULL, 
	computer TEXT NOT NULL, 
	requires_identity BOOLEAN NOT NULL, 
	opens_at BIGINT NOT NULL, 
	ends_at BIGINT NOT NULL, 
	name TEXT NOT NULL, 
	timezone TEXT NOT NULL, 
	hours INTEGER NOT NULL, 
	every_days INTEGER, 
	ended_after INTEGER, 
	created_at BIGINT NOT NULL, 
	retry_key TEXT, 
	PRIMARY KEY (id), 
	FOREIGN KEY(board) REFERENCES boards (board)
);
INSERT INTO "tournaments" VALUES('cup','tournaments/cup/all-time','partnership','{"hand_size":13}','easy',500,'easy-1',0,1773316880000000,1773403280000000,'The Cup','UTC',24,1,NULL,1773316880000000,NULL);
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
CREATE INDEX challenges_to_close ON challenges (closed, closes_at);
CREATE UNIQUE INDEX challenges_by_invite ON challenges (invite_code);
CREATE UNIQUE INDEX once_in_a_challenge ON challenge_members (player_id, challenge_id);
CREATE UNIQUE INDEX challenge_members_by_game ON challenge_members (game_id);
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
CREATE UNIQUE INDEX tables_by_invite ON card_tables (invite_code);
CREATE INDEX tables_by_deadline ON card_tables (deadline) WHERE deadline IS NOT NULL;
CREATE UNIQUE INDEX tables_by_game ON card_tables (game_id);
CREATE INDEX tables_by_rematch ON card_tables (rematch_id) WHERE rematch_id IS NOT NULL;
CREATE INDEX seats_by_player ON table_seats (player_id);
CREATE UNIQUE INDEX one_attempt_a_round ON games (player_id, round_id) WHERE round_id IS NOT NULL;
CREATE INDEX round_results ON games (round_id, score) WHERE score IS NOT NULL AND round_id IS NOT NULL;
CREATE INDEX tournaments_by_age ON tournaments (created_at, id);
CREATE UNIQUE INDEX rounds_by_board ON rounds (board);
CREATE INDEX rounds_in_order ON rounds (tournament_id, number);
CREATE INDEX rounds_to_close ON rounds (closed, closes_at);
CREATE INDEX round_flagged ON round_screenings (round_id, score) WHERE flags IS NOT NULL;
CREATE INDEX round_undecided ON round_screenings (round_id, score) WHERE flags IS NOT NULL AND verdict IS NULL;
CREATE INDEX round_lines_by_game ON round_lines_of_play (game_id);
COMMIT;
