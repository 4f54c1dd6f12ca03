BEGIN TRANSACTION;
CREATE TABLE address_counts (
	date DATE NOT NULL, 
	hash TEXT NOT NULL, 
	attempts INTEGER NOT NULL, 
	PRIMARY KEY (date, hash)
)
 WITHOUT ROWID

;
INSERT INTO "address_counts" VALUES('2026-03-12','ed30e0e0e4e09d119bd6e3adb9430868',1);
CREATE TABLE address_keys (
	date DATE NOT NULL, 
	secret TEXT NOT NULL, 
	PRIMARY KEY (date)
);
INSERT INTO "address_keys" VALUES('2026-03-12','26zuGU1NHIP8XMwgasunrjCiOGkSyuRCkQKySALNC8I');
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0006');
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
INSERT INTO "boards" VALUES('2026-03',2,0,4124009029892671248,1775008800000000,0);
INSERT INTO "boards" VALUES('2026-03-11',2,0,4357801023727669403,1773280800000000,1);
INSERT INTO "boards" VALUES('2026-03-12',0,0,851823148911748952,1773367200000000,0);
INSERT INTO "boards" VALUES('2026-W11',2,0,8281191582013318743,1773626400000000,0);
INSERT INTO "boards" VALUES('all-time',2,0,8527994809204060622,NULL,0);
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
INSERT INTO "card_tables" VALUES('iMbWeeW81E81YDfH5vz4Tr','9EX6KRK8X3WFNQX','playing',6,2,'',60,2,1773316960000000,NULL,NULL,1773316800000000,1773316880000000,'RVLQmz8S9G5cfQSd8aUJiO','partnership','{"ask_partner":true}','easy',500,'90rDSuUwkWGhEniYr-U6liiN0g5vtYX26tGAWJctsyg','easy-1','02',5,'house 0d* 0x8S* 1d 1x3S 2d ','{"format":"house 1","version":5,"scoresheet":[],"turn":2,"phase":"play","hands":["4H 4S 6D 6S 9D TC QS KC KS 2H JK","3S 4S 5C 5S 7D 7H 7S 9H TD AC 2D","5S 6H 6S 7C 7C 8D 9C 9D 9S QC QH 2S","5C 6D 6H 7D 8H 9S AD AS 2C 2D JK"],"sides":[[0,50,[],"3H 3H"],[0,50,[],"3D"]],"pile":"4C 8S 3S","stock":"AH 5D 8S 4D QD 3D 3C AD AS QS 5H TD 9H KS JS 8D 5H JC TH 8C JH TS 8C JC KH QD 5D 3C 6C QC KD JD KC QH 9C JD 2H 7H 4D 2S 8H TH 6C JK AC 4C 7S JK KD 2C TC TS 4H JH AH KH JS","known":["","","",""],"discards":["8S","3S","",""],"taken":[0,0,0,0],"exposed":[false,false,false,false],"new_melds":"","may_ask":true,"said":null,"told_no":[]}','{"format":"house 1","version":4,"scoresheet":[],"turn":2,"phase":"draw","hands":["4H 4S 6D 6S 9D TC QS KC KS 2H JK","3S 4S 5C 5S 7D 7H 7S 9H TD AC 2D","5S 6S 7C 7C 8D 9C 9D 9S QC QH 2S","5C 6D 6H 7D 8H 9S AD AS 2C 2D JK"],"sides":[[0,50,[],"3H 3H"],[0,50,[],"3D"]],"pile":"4C 8S 3S","stock":"6H AH 5D 8S 4D QD 3D 3C AD AS QS 5H TD 9H KS JS 8D 5H JC TH 8C JH TS 8C JC KH QD 5D 3C 6C QC KD JD KC QH 9C JD 2H 7H 4D 2S 8H TH 6C JK AC 4C 7S JK KD 2C TC TS 4H JH AH KH JS","known":["","","",""],"discards":["8S","3S","",""],"taken":[0,0,0,0],"exposed":[false,false,false,false],"new_melds":"","may_ask":false,"said":null,"told_no":[]}','active',1,0,0,NULL,1773316800000000,NULL);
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
INSERT INTO "challenge_members" VALUES('kHPKS1koSKwGei6p92tGkB',0,'5sLXGPASD4uIpxh5lzQTRK','bN2dOUG99EU6wVFmN8Vn3u',1,'[[905, 1390], [1045, 905], [260, 1395]]',1773316800000000,NULL);
INSERT INTO "challenge_members" VALUES('kHPKS1koSKwGei6p92tGkB',1,'1qVA9Uy0o7Sr9Wp2XBVPDX','LKhjk1MYjHicz1pRWcNbPa',1,NULL,1773316800000000,NULL);
INSERT INTO "challenge_members" VALUES('j13YKIc3yfbfBgzmqdBiww',0,'1qVA9Uy0o7Sr9Wp2XBVPDX',NULL,0,NULL,1773316800000000,NULL);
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
INSERT INTO "challenges" VALUES('kHPKS1koSKwGei6p92tGkB','XVRVMHJ73RPCKJP','partnership','medium',3000,'_qR-p6FUpC-EwS0ozSXd6189Fio_92JwuNRg1Oukemo','medium-2',1773316800000000,1773576000000000,0,NULL,72,NULL);
INSERT INTO "challenges" VALUES('j13YKIc3yfbfBgzmqdBiww','8Q79T9NC96ENHRA','two_player','medium',500,'gfzMxLtYdqvPGbCIPK8DDosD9l1atnZxUgh26gchBPE','medium-2+house',1773316800000000,1773576000000000,0,'{"hand_size":13}',72,NULL);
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
INSERT INTO "dailies" VALUES('2026-03-11','PZVkin7NMMqktXVKksefcIxZRvsb1Zo8iG40mtfYj5g','two_player','medium',3000,'medium-2','hidden',1773187200000000,1773273600000000,1773280800000000,1,5950);
INSERT INTO "dailies" VALUES('2026-03-12','h8D3IcN3xJVafpMNcsbVztE_iFY7rjru56UY8HuTyNo','two_player','medium',3000,'medium-2','hidden',1773273600000000,1773360000000000,1773367200000000,0,NULL);
CREATE TABLE day_counts (
	date DATE NOT NULL, 
	what TEXT NOT NULL, 
	slot INTEGER NOT NULL, 
	count INTEGER NOT NULL, 
	PRIMARY KEY (date, what, slot)
)
 WITHOUT ROWID

;
INSERT INTO "day_counts" VALUES('2026-03-11','attempts',2,1);
INSERT INTO "day_counts" VALUES('2026-03-11','attempts',4,1);
INSERT INTO "day_counts" VALUES('2026-03-11','ended',1,1);
INSERT INTO "day_counts" VALUES('2026-03-11','ended',4,1);
INSERT INTO "day_counts" VALUES('2026-03-11','flagged',1,1);
INSERT INTO "day_counts" VALUES('2026-03-11','flagged',6,1);
INSERT INTO "day_counts" VALUES('2026-03-11','new_players',2,1);
INSERT INTO "day_counts" VALUES('2026-03-11','new_players',4,1);
INSERT INTO "day_counts" VALUES('2026-03-11','returned_in_week',4,1);
INSERT INTO "day_counts" VALUES('2026-03-11','returned_next_day',4,1);
INSERT INTO "day_counts" VALUES('2026-03-11','undecided',2,1);
INSERT INTO "day_counts" VALUES('2026-03-11','undecided',6,1);
INSERT INTO "day_counts" VALUES('2026-03-12','attempts',2,1);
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
INSERT INTO "entries" VALUES('2026-03',-1595,1773230400000000,'1qVA9Uy0o7Sr9Wp2XBVPDX','Ana',1,0,NULL);
INSERT INTO "entries" VALUES('2026-03',-855,1773230400000000,'5sLXGPASD4uIpxh5lzQTRK','Zoë 🂡',1,0,NULL);
INSERT INTO "entries" VALUES('2026-03-11',-1595,1773230400000000,'1qVA9Uy0o7Sr9Wp2XBVPDX','Ana',1,0,'JsDA0marmRoMtgOszFZNOf');
INSERT INTO "entries" VALUES('2026-03-11',-855,1773230400000000,'5sLXGPASD4uIpxh5lzQTRK','Zoë 🂡',1,0,'QyT5V0Bi7LmV2bVbyyvYTt');
INSERT INTO "entries" VALUES('2026-W11',-1595,1773230400000000,'1qVA9Uy0o7Sr9Wp2XBVPDX','Ana',1,0,NULL);
INSERT INTO "entries" VALUES('2026-W11',-855,1773230400000000,'5sLXGPASD4uIpxh5lzQTRK','Zoë 🂡',1,0,NULL);
INSERT INTO "entries" VALUES('all-time',-1595,1773230400000000,'1qVA9Uy0o7Sr9Wp2XBVPDX','Ana',1,0,NULL);
INSERT INTO "entries" VALUES('all-time',-855,1773230400000000,'5sLXGPASD4uIpxh5lzQTRK','Zoë 🂡',1,0,NULL);
CREATE TABLE feed (
	serial INTEGER NOT NULL, 
	id BIGINT, 
	type TEXT NOT NULL, 
	at BIGINT NOT NULL, 
	fields TEXT NOT NULL, 
	PRIMARY KEY (serial)
);
INSERT INTO "feed" VALUES(1,NULL,'result_ranked',1773230400000000,'{"game_id": "JsDA0marmRoMtgOszFZNOf", "player_id": "1qVA9Uy0o7Sr9Wp2XBVPDX", "date": "2026-03-11", "score": 1595}');
INSERT INTO "feed" VALUES(2,NULL,'result_ranked',1773230400000000,'{"game_id": "QyT5V0Bi7LmV2bVbyyvYTt", "player_id": "5sLXGPASD4uIpxh5lzQTRK", "date": "2026-03-11", "score": 855}');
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
	finished_at BIGINT, turn_times TEXT, rules TEXT, 
	PRIMARY KEY (id), 
	FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE, 
	FOREIGN KEY(daily_date) REFERENCES dailies (date)
);
INSERT INTO "games" VALUES('JsDA0marmRoMtgOszFZNOf','1qVA9Uy0o7Sr9Wp2XBVPDX','two_player','medium',3000,'PZVkin7NMMqktXVKksefcIxZRvsb1Zo8iG40mtfYj5g','medium-2','2026-03-11','2026-03-11','ranked',NULL,262,'0d 0mA:AC,AD,AD,AS 0m6:6C,6H,2C 0x8C 1t8:8D,8H/9:9C,9D,9H 1x5S 0d 0mA:2S 0x8S 1d 1xAH 0t 0x8S 1d 1mK:KC,KD,KH 1x3C 0d 0xTC 1d 1mJ:JD,JH,JS 1x5D 0t5:5H,5S 0m8:8C,8H,8S 0x7C 1d 1x7S 0d 0x7H 1d 1m4:4C,4H,4S 1x6C 0t 0m7:7C,7D,7H,7S 0x3C 1d 1mK:KS 1x6H 0t 0xKC 1d 1mK:KS,2H,JK 1xTH 0d 0x9S 1d 1mQ:QC,QH,QS 1x5C 0t 0mT:TC,TC,TH 0x9S 1d 1xTS 0t 0xJC 1d 1mQ:QH 1x5C 0t 0xJC 1d 1xTH 0t 0x9S 1d 1mQ:QS 1mK:KD 1xTS 0t 0x3C 1d 1m5:5H,5S,JK/Q:2C,2D 1xAC 1d 1x3C 0d 0m5:5D,5H,5S/A:AC,AS,2H 0x9H 1d 1x3S 0d 0mA:JK 0xTH 1d 1x3C 0d 0m4:4D,4D,4H 0xTH 1d 1m8:8D,8D,8S/J:JC,JH,JH,JS 1mQ:QD,QH,QH 1x9C 0d 0m8:8C,8H,8H 0xJD 1t 1m9:9C,9H,9S 1mQ:QC 1x3C 0d 0m5:5S 0xQS 1d 1m4:4C,4C,4S 1mT:TC,TH,TH 1x3C 0d 0xKC 1d 1mT:TD 1mK:KC,KD,KD 1x3S 0d 0x6C 1d 1x6D 0d 0xKH 1t 1m6:6C,6D,6S 1mQ:QS 1mK:KC 1x3C 0d 0m7:7H,7S,7S 0xTS 1d 1x3C 0d 0m7:7H 0xJC 1d 1m6:6D 1x3S 0d 0xKS 1t 1mT:TS 1mJ:JC 1x3C 0d 0m7:7C,7D 0x6H 1d 1m6:6C 1x3C 0d 0m7:2D 0mA:AH 0x9D 1d 1mJ:JK 1mT:2H,JK 1mQ:QS 1x3S 0d 0m8:8C 0mA:AD 0x3S 1d 1m5:5C,5C,2S/9:9D/A:AC,AS,2D 1x7C 0d 0m8:8C,8D,JK 0m4:4C,4C,2C 0m5:5D,5S,2S 0x9D 1d 1x3S 0d 0x6C 1d 1x3C 0d 0mQ:QC,QD,QH 0xAS 1d 1x3S 0d 0m7:7C,7C,7D 0x9S 1d 1xKD 0d 0m4:4H 0xKC 1t8:8D,8S,JK/K:KH,KS 1m6:6C,6H,6S 1m9:9C,9D,9S 1mT:TD,TH,TS 1mK:KD 1x3C 0d 0xAH 1d 1x3C 0d 0m8:8H 0m5:2D 0xKS 1t 1mA:AC,AH,AS 1x3C 0d 0mQ:QS 0m8:8H 0xTD 1d 1m9:9H 1x3C 0d 0mQ:QD 0xJS 1d 1mK:KD 1x3S 0d 0m5:2C 0xJH 1tJ:JD,JD 1mT:TD 1mJ:JS 1x3C 0d 0x9H 1d 1m5:5C,5C,5H 1mJ:JC 1x3C 0d 0m7:7H 0x6C 1d 1m6:6S 1m9:9D 1x3S 0d 0m5:5D 0x6H 1t 1m6:6C 1m9:9H 1x3C 0d 0m7:7D 0xTC 1d 1m5:5H 1mT:TS 1x3C 0d 0m5:5S 0xKH 1t 1mJ:2D,2S 1mT:TC 1x3C 0d 0m4:4D 0x9C 1d 1m3:3C,3S,3S/4:4D,4H,JK/Q:QH,QS,2H 1x7H ',NULL,'finished',3,1595,4110,1,1595,1773230400000000,1773230400000000,'3:0 8:0 12:0 17:0 23:0 27:0 33:0 38:0 43:0 49:0 53:0 58:0 62:0 68:0 76:0 81:0 86:0 93:0 100:0 106:0 112:0 116:0 124:0 129:0 134:0 141:0 148:0 157:0 165:0 169:0 174:0 179:0 184:0 192:0 198:0 205:0 211:0 217:0 223:0 230:0 237:0 244:0 251:0 258:0 ',NULL);
INSERT INTO "games" VALUES('QyT5V0Bi7LmV2bVbyyvYTt','5sLXGPASD4uIpxh5lzQTRK','two_player','medium',3000,'PZVkin7NMMqktXVKksefcIxZRvsb1Zo8iG40mtfYj5g','medium-2','2026-03-11','2026-03-11','ranked',NULL,165,'0d 0mA:AC,AD,AD,AS 0m8:8C,8S,2C 0x5H 1d 1xAH 0d 0mK:KC,KD,KH 0xJC 1d 1xKC 0d 0m8:8C,8H 0x4S 1t4:4C,4S/9:9C,9D,9H,9S 1mJ:JC,JD,JS 1x3C 0d 0x5D 1d 1xKC 0t 0x9S 1d 1m4:4D 1xQH 0d 0xTC 1d 1m9:2D,2H,2S 1xKS 0t 0xQS 1d 1xKS 0t 0xJH 1d 1mT:TC,TH,TS 1xAH 0t 0x7C 1d 1m5:5C,5H,5S 1x7D 0d 0mA:AC 0x3C 1d 1m5:5C 1mQ:QC,QD,QH 1x7S 0d 0m8:JK 0mT:TC,TH,TS 0xJH 1d 1mQ:QS 1x6C 0t6:6C,6H 0m7:7C,7D,7H,7S 0xQS 1d 1m5:5H,5S,JK 1x6H 0t 0x9S 1d 1m5:5D 1x7C 0t 0x5D 1d 1m9:9H 1x6S 0t 0xQH 1d 1x7H 0t 0xQS 1d 1m9:9D 1x6S 0t 0x5D 1d 1m4:2C,2H,JK/8:8D,8H,8S 1xKD 1d 1x3C 0d 0m5:5D,5H,5S/A:AC,AS,2H 0xJC 1d 1x3S 0d 0m8:8C,8H,JK 0x7S 1d 1m8:8D,8D,8S/J:JC,JH,JH 1mQ:QD,QH,QH 1x3C 0d 0m4:4D,4D,4H 0xQS 1t 1mJ:JC 1mQ:QC 1x3C 0d 0mA:2D 0xQC 1d 1m8:8H 1mJ:JD 1x3C 0d 0mT:TH,TH,TS 0m5:5S 0xJS 1d 1m4:4C,4C,4S 1x3S 0d 0xKC 1tK:KC,KD 1mJ:JS 1mQ:QC 1x3C 0d 0mT:TD 0x6C 1d 1mK:KS 1x3C 0d 0x9C 1d 1m9:9C,9D,9S 1mK:KH 1x3S 0d 0x6S 1d 1x7C 0t7:7H,7S 0m6:6C,6D,6S 0x9H 1d 1x6H 0t 0x3S 1d 1x5C 0t 0x9C 1d 1mJ:JD 1mT:TC,TC,TD 1x6D 0t 0x3C 1d 1m7:7C,7D,7H,7S/Q:JK/A:AC,AS,JK ',NULL,'finished',2,855,3000,1,855,1773230400000000,1773230400000000,'3:0 8:0 13:0 18:0 22:0 27:0 32:0 36:0 41:0 47:0 55:0 61:0 66:0 71:0 76:0 80:0 85:0 93:0 98:0 105:0 112:0 120:0 125:0 132:0 137:0 143:0 148:0 152:0 156:0 162:0 ',NULL);
INSERT INTO "games" VALUES('DsdiROem4sbloUlUbFcSft','1qVA9Uy0o7Sr9Wp2XBVPDX','partnership','hard',5000,'RgbGbRfASHFxn0gt59M7ncMyEVPy6G1iGhijgk_oVU0','hard-2',NULL,NULL,NULL,NULL,26,'0d 0m9:9C,9S,JK 0x4D 1d 1x3C 2d 2x3S 3d 3xQC 0d 0x5H 1d 1xQH 2d 2xQS 3d 3xJK 0d 0x5S 1d 1x2H 2d 2x6D 3d 3x9C 0d ','{"format":1,"version":26,"scoresheet":[],"turn":0,"phase":"play","hands":["6D TS JC JS QC QD KD KH AD","4D 4H 5H 6C 8C 8H TC TD KS AH 2S","6H 6H 7C 7S 8C 8D 9H TH TH JH AD","5D 5D 8S 8S 9D 9S TD JD KH AC AH"],"sides":[[0,50,[["9","9C 9S JK",1]],"3H 3D"],[0,50,[],"3D"]],"pile":"QH 4D 3C 3S QC 5H QH QS JK 5S 2H 6D 9C","stock":"QD JK 6S 7C JK KC 5S 2S 7H 2H AS 4C KD 7H 4H 7D 2C AC KS 5C JS 8H TS 4S KC 2D JC 7S 3S 3H 4S 9H 2D 7D 4C QS 6C 3C 5C AS JH 6S TC 2C 9D JD 8D","known":["","","",""],"discards":["4D 5H 5S","3C QH 2H","3S QS 6D","QC JK 9C"],"taken":[0,0,0,0],"exposed":[true,false,false,false],"new_melds":""}','active',1,0,0,NULL,NULL,1773316800000000,NULL,NULL,NULL);
INSERT INTO "games" VALUES('sSdyYWy99akcVzQH9laKC8','1qVA9Uy0o7Sr9Wp2XBVPDX','two_player','medium',3000,'h8D3IcN3xJVafpMNcsbVztE_iFY7rjru56UY8HuTyNo','medium-2','2026-03-12','2026-03-12','playing',NULL,12,'0d 0m5:5C,5D,5D,5H/A:AD,AS,2D 0mQ:QD,QH,2C 0x3C 1d 1xQC 0d 0m5:2H 0m5:2S 0x4H 1d 1xAC ','{"format":1,"version":12,"scoresheet":[],"turn":0,"phase":"draw","hands":["7H 8C 9H TC KC","3S 6D 6H 7D 7D 7S 8H TD TS JD QD QH KD KS AD AH 2H"],"sides":[[0,50,[["5","5C 5D 5D 5H 2H 2S",2],["Q","QD QH 2C",1],["A","AD AS 2D",1]],"3D"],[0,50,[],""]],"pile":"JK 8S 3C QC 4H AC","stock":"9S 8C 4D KH 4D 4S QS 9S AC 3H 6S JS 8S JD TH TS QC KH 6D JH KS TD 9D 9H JC 7C 7H 3D 5C 5H 3H 9C 2S 3S AS JH JK JS AH 8D TC QS 4S 4C JC JK 9C 8D 6C 9D 7C 8H JK 4C KC 6S 5S TH 5S 2D 2C 7S 4H 6C 6H 3C KD","known":["",""],"discards":["3C 4H","QC AC"],"taken":[0,0],"exposed":[true,false],"new_melds":""}','active',1,0,0,NULL,NULL,1773316800000000,NULL,'3:0 9:0 ',NULL);
INSERT INTO "games" VALUES('bN2dOUG99EU6wVFmN8Vn3u','5sLXGPASD4uIpxh5lzQTRK','partnership','medium',3000,'_qR-p6FUpC-EwS0ozSXd6189Fio_92JwuNRg1Oukemo','medium-2',NULL,NULL,'ranked',NULL,306,'0d 0m4:4C,4C,4S/Q:QC,QH,JK 0m4:2H 0x3S 1d 1x5S 2t5:5C,5D 2m9:9D,9D,9H 2x3S 3d 3x5H 0t 0x3S 1d 1mT:TC,TD,JK 1xQS 2t 2x3S 3d 3x3C 0d 0x6H 1d 1x6D 2d 2x7C 3d 3x6D 0d 0m4:2C 0x7H 1t7:7C,2D 1m6:6D,6D,6H 1m7:7C 1x3C 2d 2xTC 3d 3m6:6H 3x8H 0d 0x8H 1d 1m6:2S,2S,JK 1x3S 2d 2mJ:JC,JS,JS 2xKD 3d 3x3S 0d 0m5:5S 0xTH 1t 1mT:TC 1x3C 2d 2m5:2C,JK 2x6S 3d 3x5D 0t 0x3C 1d 1x3S 2d 2xKD 3d 3mK:KC,KH,KS 3xJD 0t 0x3C 1d 1mK:KD,KH 1x3S 2d 2xAC 3d 3mK:KS,2D 3xAD 0tA:AC,AS 0mA:AC 0x3C 1d 1m7:7S 1x5H 2d 2m9:9S 2mA:AS 2xTD 3t 3x3C 0d 0x3S 1d 1mT:2H 1m6:6C 1x8H 2d 2xTH 3d 3x8S 0d 0mQ:QD 0x3S 1d 1mT:TS 1x8H 2d 2m4:4S 2xKC 1d 1x3S 2d 2x6H 3d 3x4C 0t4:4C,4D/A:AH,AS,JK 0m4:4H 0m6:6C,6H,6S 0x3C 1d 1x5D 2d 2m6:6H,6S 2mK:KD,KH,KS 2mA:AC,AH 2x5C 3d 3m9:9C,9C,9S,JK 3xKD 0t 0m5:5C,5D,5H 0mK:KC,KS 0x3C 1d 1x5D 2d 2m6:6C 2x7D 3d 3x7H 0d 0x3S 1d 1x7D 2d 2m5:5C 2xJS 3d 3xQD 0d 0xTD 1tT:TD,TS 1m7:7D,7D,7H,7S 1mQ:QC,QD,QH 1x3C 2d 2xJS 3d 3mT:TC,TS,2H,JK 3xJC 0d 0x9S 1t 1m9:2C,2S 1mJ:JC,JS,JS 1x3C 2d 2x8C 3d 3x8C 0d 0xQD 1d 1mQ:QS 1x3S 2d 2x8D 3d 3x8H 0d 0x3C 1d 1x4D 2t 2m8:8C,8C,8D,8D,8H,8S 2x3C 3d 3m9:9D 3xAC 0tA:AD 0x3C 2d 2x4S 3d 3x4C 0d 0x3S 1d 1x3C 2d 2x8H 3d 3x7C 0d 0x5C 1d 1x3S 2d 2x7C 3t7:7H,7S/9:9C,9D,2S/J:JC,JD,2D 3m7:7C 3mJ:JH 3x3C 0d 0x5D 1d 1m7:7S 1m9:9C,9H 1mJ:JS 1x8C 2d 2x6C 3d 3m7:2C,JK 3x3S 0d 0m5:5D,5S,2C/J:JC,JS,JK 0x6H 1d 1m9:2D,JK 1x8H 2d 2m5:5C,5S 2m7:7D,7D,7H 2mJ:JH 2x6S 3d 3x3C 0d 0x8C 1d 1xTH 2d 2xQH 3d 3x3S 0d 0x8S 1d 1xTD 2d 2xQS 3d 3m9:9D 3x8H 0d 0x9S 1t 1m6:6C,6H,6S 1m8:8C,8C,8H,8H,8S 1mT:TD,TH,TS 1mQ:QC,QH,QS 1x3C 2d 2mA:AC,AC,AS 2xKD 3d 3m4:4C,4D,4S 3mT:TC,TH 3xAS 0t 0mA:AH 0x3C 1d 1mK:KC,KC,KS 1x3C 2d 2x4H 3t 3x3C 0d 0x8D 1d 1m6:6S 1x3S 2d 2x4C 3t 3m8:8D 3x3C 0d 0x6H 1d 1x3S 2d 2x4H 3t 3m6:6H 3x3C 0d 0x9S 1d 1mA:AD,AH,JK 1x5D ',NULL,'finished',3,2210,3690,1,2210,1773316800000000,1773316800000000,NULL,NULL);
INSERT INTO "games" VALUES('LKhjk1MYjHicz1pRWcNbPa','1qVA9Uy0o7Sr9Wp2XBVPDX','partnership','medium',3000,'_qR-p6FUpC-EwS0ozSXd6189Fio_92JwuNRg1Oukemo','medium-2',NULL,NULL,'playing',NULL,28,'0d 0m4:4C,4C,4S/Q:QC,QH,JK 0m4:2H 0x3S 1d 1x5S 2t5:5C,5D 2m9:9D,9D,9H 2x3S 3d 3x5H 0t 0x3S 1d 1mT:TC,TD,JK 1xQS 2t 2x3S 3d 3x3C 0d 0x6H 1d 1x6D 2d 2x7C 3d 3x6D ','{"format":1,"version":28,"scoresheet":[],"turn":0,"phase":"draw","hands":["7H 8H TH AS","5H 7C JH KH 2D 2H 2S JK","TC JC JS KD KD AS 2C JK","4H 6H 8H 8S JD JD QS KH KS AD 2D"],"sides":[[0,50,[["4","4C 4C 4S 2H",1],["5","5C 5D 5H 5S",0],["9","9D 9D 9H",0],["Q","QC QH QS JK",1]],"3H"],[0,50,[["T","TC TD JK",1]],""]],"pile":"3S 3C 6H 6D 7C 6D","stock":"2C AC 5D AC 2S JS 3S 5S 6S 8S 3H QH TH KC 9H TD KS 7S 9S 8C 3D 6C KC 4H QD TS 4S 7D 8D TS JH 6S 3C 6C 9C 5C 9C AD QD 3D 7S AH 7H QC 4D AH 8C 9S 4D JC 7D 8D","known":["","","KD 2C",""],"discards":["3S 3S 6H","5S QS 6D","3S 3S 7C","5H 3C 6D"],"taken":[2,0,6,0],"exposed":[true,true,true,false],"new_melds":""}','active',1,0,0,NULL,NULL,1773316800000000,NULL,NULL,NULL);
INSERT INTO "games" VALUES('hdOhFP9Ruo9nDvmB6gkUbh','1qVA9Uy0o7Sr9Wp2XBVPDX','partnership','medium',5000,'both-ask-1','medium-2',NULL,NULL,NULL,NULL,380,'house 0d 0m8:8C,8D,8H/J:JC,JD,JH,JH 0m8:JK 0m8:JK 0x4C 1d 1x3C 2d 2m8:8S 2x4C 3d 3x3C 0d 0x5S 1d 1x3S 2d 2x4S 3d 3x3S 0d 0xTH 1d 1x7C 2d 2xQC 3d 3x5D 0d 0xQS 1d 1m6:6D,6H,6S,2C/7:7D,7H,7S 1xQD 2tQ:QS,2C 2m4:4C,4C,4S 2mQ:QC,QH,QS 2x3C 3d 3m7:7C,7S 3x4H 0t 0x3C 1d 1x9H 2d 2x3C 3d 3xKD 0tK:KC,KH 0x3C 1d 1xKD 2d 2mK:KC,KS,2S,JK 2m8:2H 2x3S 3d 3x8C 0t 0m3:3C,3C,3S/K:KD 0x9H 1d 1x3S 2d 2x4H 3d 3x4D 0d 0x5C 1d 1x4D 2d 2x6D 3d 3x3S 0d 0x7H 1d 1x5D 2d 2x6H 3d 3mJ:JD,JD,JS 3mQ:QC,QC,QD 3x5D 0d 0x7S 1t7:7C,JK 1m4:4D,4D,4H,4S 1m5:5C,5D,5D,5S 1m7:7H 1mJ:JC 1x3S 2d 2m8:8C,8D,2S,2S 2xKH 3d 3x6C 0d 0m8:8H 0mT:TH,TH,2D 0mQ:QD,QH,QS 0x9C 1d 1m5:5H 1x3S 2d 2mT:TC 2x3C 3d 3m5:2H,JK 3m7:7H 3x6D 0d 0x5C 1d 1m4:4C 1x6D 2d 2x9C 3d 3x9H 0d 0x9D 1d 1x6C 2d 2x9H 3d 3m5:5H 3x9S 0d 0xJC 1t 1m5:5C 1m6:6C,6C,6D,6D,6H 1m9:9C,9C,9D,9H,9H,9S 1x3C 2d 2mQ:QH,2C,2C,2D 2xKS 3d 3xAS 0tA:AH,AH 0x3C 1d 1m9:JK 1m7:7D 1x3S 2d 2xJH 3t 3x3C 0d 0x3C 1d 1mJ:JH 1x3S 2d 2x4S 3t 3m3:3C,3C,3S,3S 3xTS 2d 2x3C 3d 3x5H 0d 0x4C 1d 1x5S 2d 2m8:8C,8H,JK/T:TC,TH,TS 2x7H 3t7:7D,7D,2S/9:9H,9H,JK 3m7:7C 3x3C 0d 0m5:5C,5C,5D 0m8:8D 0mT:TH 0mQ:QS,QS,2D 0x4D 1d 1x3C 2d 2x9D 3d 3x3S 0d 0m8:8S 0xJH 1d 1m9:9D 1x4H 2d 2m8:2S,JK 2xKS 3tK:KH,2C 3m4:4C,4D,4H 3m9:9D 3x3C 0d 0xKH 1d 1m9:2H,JK 1m4:4S 1mK:KD 1x8S 2t 2x3C 3d 3m5:5D,5H,5S 3x3C 0d 0xJS 1d 1mK:KC 1xQH 2t 2x3C 3d 3m6:6C,6D,6S 3x3S 0d 0xKD 1t 1m6:6C,6S 1x3C 2d 2x3C 3d 3m7:7S 3xAH 0tA:AD,AS 0x3C 1d 1m6:6D 1x3S 2d 2mA:AD 2x9C 3d 3xJH 0d 0x3C 1d 1xJD 2tJ:JS,2C 2mJ:JH 2x3C 3d 3x8C 0tJ:JS 0x3C 3d 3x3S 0d 0m4:4D,4D,2D/9:9C,9S,JK 0x5S 1d 1mJ:JC,JH,2H/A:AD,AH,AS 1x9H 2t 2m4:4H,4S 2m9:9C,9S 2x3S 3d 3mT:TC,TD,TS 3mJ:JD 3x7H 0d 0xTH 1t 1x3S 2d 2xAH 3d 3m8:8D,8H,8H 3x5D 0d 0x3S 1d 1x7H 2t7:7C,7S 2x3S 3d 3x5S 0d 0xJD 1t 1x3S 2d 2m7:7C 2x3S 3d 3mJ:JS 3xKC 0tK:KD,KS 0x3S 1d 1mJ:2D 1mK:KC,KH,KS 1xQH 2d 2m9:2S 2m6:6C,6C,6H 2x8C 3t 3mQ:QC,QH,QH 3x3S 0d 0m4:4S 0x3S 1d 1mK:KD 1x7S 2t 2m4:2S 2x3S 3d 3x4H 0t 0x3S 1d 1mJ:JC 1x5C 2d 2m5:5D,5H,5S 2x3S 3d 3mQ:QD 3x7D 0t6:6C,6S,JK/A:AC,AS,AS 0x4S 1d 1x3S 2d 2mQ:QC,QH,QS 2x7C 3t7:7D,7S/K:KC,KH,KS/A:AD,AH,JK 3x3S 0d 0m6:6H 0x5D 1d 1mA:AD 1xQS 2d 2x3C 3d 3m7:7H 3x4S 0d 0x4D 1t4:4C,2H 1m4:4S 1x3C 2d 2m9:9H,9S,9S 2x3S 3d 3xQD 0t 0m9:9C 0x3C 1d 1x3S 2d 2m5:5C,5C,5S 2xTS 3d 3x8S 0d 0m9:9H 0x3S 1d 1x3C 2d 2a ','{"format":"house 1","version":380,"scoresheet":[[1,61,0,false,[[445,600,200,100,-75,1270,1270],[60,0,0,0,-155,-95,-95]]],[2,163,3,false,[[280,300,0,0,-40,540,1810],[465,1100,200,100,-90,1775,1680]]],[3,255,0,false,[[425,300,300,100,-55,1070,2880],[340,300,0,0,-40,600,2280]]],[4,333,3,false,[[275,600,200,0,-80,995,3875],[320,300,100,100,-5,815,3095]]]],"turn":0,"phase":"answer","hands":["8D KS","5D 5H 6C 6D 9D TC TH JS QC QS JK","JH 2H 2S","6H 9C TS"],"sides":[[3875,120,[["5","5C 5C 5S",0],["6","6C 6H 6S JK",1],["9","9C 9H 9H 9S 9S",0],["Q","QC QD QH QS",0],["A","AC AH AS AS",0]],"3D"],[3095,120,[["4","4C 4D 4S 2H",1],["7","7C 7D 7H 7S",0],["K","KC KH KS",0],["A","AD AD AH JK",1]],"3H"]],"pile":"3C 3S TS 8S 3S 3C","stock":"2C KD 7D 4D 2S 4S 4H JD 3H 5H TH JC 2D 8D KC 3D 8H QD 4H 7S 8C JH 7C TD 8S JS 8H 2D 6D JD 9D 5S AC KH 4C 5D TD 8C 2C 6S JK JC KD 7H QH TC","known":["","5D QS","",""],"discards":["4S 5D 4D 3C 3S","3S QS 3C 3S 3C","7C 3C 3S TS","3S 4S QD 8S"],"taken":[4,6,0,3],"exposed":[true,true,true,true],"new_melds":"","may_ask":false,"said":null,"told_no":[]}','active',5,3875,3095,NULL,NULL,1773316800000000,NULL,NULL,'{"ask_partner":true}');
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
INSERT INTO "league_members" VALUES('LCgIB2nHMNG59BzEMHPE5L',1,'5sLXGPASD4uIpxh5lzQTRK',1773316800000000,NULL);
INSERT INTO "league_members" VALUES('LCgIB2nHMNG59BzEMHPE5L',2,'1qVA9Uy0o7Sr9Wp2XBVPDX',1773316800000000,NULL);
CREATE TABLE leagues (
	id TEXT NOT NULL, 
	name TEXT NOT NULL, 
	invite_code TEXT NOT NULL, 
	created_at BIGINT NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "leagues" VALUES('LCgIB2nHMNG59BzEMHPE5L','The Tuesday Club','H38CXJTA76JQNEM',1773316800000000);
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
CREATE TABLE players (
	id TEXT NOT NULL, 
	name TEXT NOT NULL, 
	banned BOOLEAN NOT NULL, 
	created_at BIGINT NOT NULL, 
	PRIMARY KEY (id)
)
 WITHOUT ROWID

;
INSERT INTO "players" VALUES('1qVA9Uy0o7Sr9Wp2XBVPDX','Ana',0,1773230400000000);
INSERT INTO "players" VALUES('5sLXGPASD4uIpxh5lzQTRK','Zoë 🂡',0,1773230400000000);
CREATE TABLE recovery_codes (
	player_id TEXT NOT NULL, 
	hash TEXT NOT NULL, 
	created_at BIGINT NOT NULL, 
	PRIMARY KEY (player_id), 
	FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "recovery_codes" VALUES('1qVA9Uy0o7Sr9Wp2XBVPDX','2c0c45c2b9373e32f6c62a2ce4ffdefe8e41db44cfab7997b8d7578686d9c848',1773316880000000);
CREATE TABLE reports (
	player_id TEXT NOT NULL, 
	reporter_id TEXT NOT NULL, 
	name TEXT NOT NULL, 
	created_at BIGINT NOT NULL, 
	PRIMARY KEY (player_id, reporter_id), 
	FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE, 
	FOREIGN KEY(reporter_id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "reports" VALUES('1qVA9Uy0o7Sr9Wp2XBVPDX','5sLXGPASD4uIpxh5lzQTRK','Ana',1773230400000000);
CREATE TABLE score_counts (
	board TEXT NOT NULL, 
	tier INTEGER NOT NULL, 
	band INTEGER NOT NULL, 
	players INTEGER NOT NULL, 
	PRIMARY KEY (board, tier, band)
)
 WITHOUT ROWID

;
INSERT INTO "score_counts" VALUES('2026-03',0,171,1);
INSERT INTO "score_counts" VALUES('2026-03',0,319,1);
INSERT INTO "score_counts" VALUES('2026-03',1,2,1);
INSERT INTO "score_counts" VALUES('2026-03',1,4,1);
INSERT INTO "score_counts" VALUES('2026-03',2,0,2);
INSERT INTO "score_counts" VALUES('2026-03-11',0,171,1);
INSERT INTO "score_counts" VALUES('2026-03-11',0,319,1);
INSERT INTO "score_counts" VALUES('2026-03-11',1,2,1);
INSERT INTO "score_counts" VALUES('2026-03-11',1,4,1);
INSERT INTO "score_counts" VALUES('2026-03-11',2,0,2);
INSERT INTO "score_counts" VALUES('2026-W11',0,171,1);
INSERT INTO "score_counts" VALUES('2026-W11',0,319,1);
INSERT INTO "score_counts" VALUES('2026-W11',1,2,1);
INSERT INTO "score_counts" VALUES('2026-W11',1,4,1);
INSERT INTO "score_counts" VALUES('2026-W11',2,0,2);
INSERT INTO "score_counts" VALUES('all-time',0,171,1);
INSERT INTO "score_counts" VALUES('all-time',0,319,1);
INSERT INTO "score_counts" VALUES('all-time',1,2,1);
INSERT INTO "score_counts" VALUES('all-time',1,4,1);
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
INSERT INTO "screenings" VALUES('JsDA0marmRoMtgOszFZNOf','2026-03-11',0,'[{"code": "too_fast", "detail": "It played 44 turns in 0 s, which is faster than a person can.", "params": {"turns": 44, "seconds": 0}}]',1595,NULL);
INSERT INTO "screenings" VALUES('QyT5V0Bi7LmV2bVbyyvYTt','2026-03-11',1,'[{"code": "too_fast", "detail": "It played 30 turns in 0 s, which is faster than a person can.", "params": {"turns": 30, "seconds": 0}}]',855,NULL);
INSERT INTO "screenings" VALUES('sSdyYWy99akcVzQH9laKC8','2026-03-12',0,NULL,NULL,NULL);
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
INSERT INTO "table_seats" VALUES('iMbWeeW81E81YDfH5vz4Tr','5sLXGPASD4uIpxh5lzQTRK',0,0,1,1773316800000000,NULL);
INSERT INTO "table_seats" VALUES('iMbWeeW81E81YDfH5vz4Tr','1qVA9Uy0o7Sr9Wp2XBVPDX',2,1,0,1773316800000000,NULL);
CREATE TABLE table_totals (
	player_id TEXT NOT NULL, 
	played INTEGER NOT NULL, 
	won INTEGER NOT NULL, 
	PRIMARY KEY (player_id), 
	FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "table_totals" VALUES('1qVA9Uy0o7Sr9Wp2XBVPDX',0,0);
INSERT INTO "table_totals" VALUES('5sLXGPASD4uIpxh5lzQTRK',0,0);
CREATE TABLE tokens (
	hash TEXT NOT NULL, 
	player_id TEXT NOT NULL, 
	created_at BIGINT NOT NULL, 
	PRIMARY KEY (hash), 
	FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
)
 WITHOUT ROWID

;
INSERT INTO "tokens" VALUES('25f196c6e2b37d32a9241b8baa82d80ec5856c42ba5ee9040f23fc18ccc0b31b','1qVA9Uy0o7Sr9Wp2XBVPDX',1773230400000000);
INSERT INTO "tokens" VALUES('77c0252eb91403880a71135019694a2b7cf43361a7e8b16c015c84a07659cb5c','5sLXGPASD4uIpxh5lzQTRK',1773230400000000);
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
CREATE UNIQUE INDEX tables_by_game ON card_tables (game_id);
CREATE INDEX tables_by_rematch ON card_tables (rematch_id) WHERE rematch_id IS NOT NULL;
CREATE UNIQUE INDEX tables_by_invite ON card_tables (invite_code);
CREATE INDEX tables_by_deadline ON card_tables (deadline) WHERE deadline IS NOT NULL;
CREATE INDEX seats_by_player ON table_seats (player_id);
COMMIT;
