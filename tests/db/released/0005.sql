BEGIN TRANSACTION;
CREATE TABLE address_counts (
	date DATE NOT NULL, 
	hash TEXT NOT NULL, 
	attempts INTEGER NOT NULL, 
	PRIMARY KEY (date, hash)
)
 WITHOUT ROWID

;
INSERT INTO "address_counts" VALUES('2026-03-12','fef0efb8b0075c6d93cf04aa01c11222',1);
CREATE TABLE address_keys (
	date DATE NOT NULL, 
	secret TEXT NOT NULL, 
	PRIMARY KEY (date)
);
INSERT INTO "address_keys" VALUES('2026-03-12','lOJeFD3AnqBaRp3MBl7mZU78dADH-FUTBdU5Suz8uBU');
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0005');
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
INSERT INTO "boards" VALUES('2026-03',2,0,7526881902904475956,1775008800000000,0);
INSERT INTO "boards" VALUES('2026-03-11',2,0,9155721353432807995,1773280800000000,1);
INSERT INTO "boards" VALUES('2026-03-12',0,0,4820836985565994867,1773367200000000,0);
INSERT INTO "boards" VALUES('2026-W11',2,0,1487893199031709889,1773626400000000,0);
INSERT INTO "boards" VALUES('all-time',2,0,9098103393711202040,NULL,0);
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
INSERT INTO "challenge_members" VALUES('XQLS2NMifJFTc3sItsUCJv',0,'O7b2fr8ZCIeFoeXZFHUGzV','X269CaO2pU5kjbLPCc3Bll',1,'[[725, 1360], [570, 775], [745, 1175]]',1773316800000000,NULL);
INSERT INTO "challenge_members" VALUES('XQLS2NMifJFTc3sItsUCJv',1,'xKgHVp8XaujJrWstkvAcFw','QnozafFZV7xKoPF9OXZvor',1,NULL,1773316800000000,NULL);
INSERT INTO "challenge_members" VALUES('FfyHLVOdZxfdv4H7vPjRd9',0,'xKgHVp8XaujJrWstkvAcFw',NULL,0,NULL,1773316800000000,NULL);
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
	closed BOOLEAN NOT NULL, rules TEXT, 
	PRIMARY KEY (id)
);
INSERT INTO "challenges" VALUES('XQLS2NMifJFTc3sItsUCJv','PVPPWH8WRRKNW63','partnership','medium',3000,'LnwcyVivA5zVJQbbMxBZ4evwg18Ns1Pm0LbCBcZipjY','medium-2',1773316800000000,1773576000000000,0,NULL);
INSERT INTO "challenges" VALUES('FfyHLVOdZxfdv4H7vPjRd9','4E55Y5YRY8XF2QT','two_player','medium',500,'R6ZcZUJ1O3T2QDfUatHsZKU4bAwkP6HlHemqdRpwTlU','medium-2+house',1773316800000000,1773576000000000,0,'{"hand_size":13}');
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
INSERT INTO "dailies" VALUES('2026-03-11','ypYabdOXLRsq7SbcnBwdvCsVwT1TcWF2CnjXCWZIvlw','two_player','medium',3000,'medium-2','hidden',1773187200000000,1773273600000000,1773280800000000,1,6055);
INSERT INTO "dailies" VALUES('2026-03-12','iocKweGpF_WveVBIp5GCAAQyXBtvOUCtHNYEOfkBrdU','two_player','medium',3000,'medium-2','hidden',1773273600000000,1773360000000000,1773367200000000,0,NULL);
CREATE TABLE day_counts (
	date DATE NOT NULL, 
	what TEXT NOT NULL, 
	slot INTEGER NOT NULL, 
	count INTEGER NOT NULL, 
	PRIMARY KEY (date, what, slot)
)
 WITHOUT ROWID

;
INSERT INTO "day_counts" VALUES('2026-03-11','attempts',6,2);
INSERT INTO "day_counts" VALUES('2026-03-11','ended',3,1);
INSERT INTO "day_counts" VALUES('2026-03-11','ended',7,1);
INSERT INTO "day_counts" VALUES('2026-03-11','flagged',0,1);
INSERT INTO "day_counts" VALUES('2026-03-11','flagged',7,1);
INSERT INTO "day_counts" VALUES('2026-03-11','new_players',1,1);
INSERT INTO "day_counts" VALUES('2026-03-11','new_players',2,1);
INSERT INTO "day_counts" VALUES('2026-03-11','returned_in_week',1,1);
INSERT INTO "day_counts" VALUES('2026-03-11','returned_next_day',6,1);
INSERT INTO "day_counts" VALUES('2026-03-11','undecided',4,2);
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
INSERT INTO "entries" VALUES('2026-03',-1560,1773230400000000,'O7b2fr8ZCIeFoeXZFHUGzV','Zoë 🂡',1,0,NULL);
INSERT INTO "entries" VALUES('2026-03',-860,1773230400000000,'xKgHVp8XaujJrWstkvAcFw','Ana',1,0,NULL);
INSERT INTO "entries" VALUES('2026-03-11',-1560,1773230400000000,'O7b2fr8ZCIeFoeXZFHUGzV','Zoë 🂡',1,0,'RdRm2UawnV4pmfrsFHu4pQ');
INSERT INTO "entries" VALUES('2026-03-11',-860,1773230400000000,'xKgHVp8XaujJrWstkvAcFw','Ana',1,0,'IPProTkPtSWxEWhxl7UUyi');
INSERT INTO "entries" VALUES('2026-W11',-1560,1773230400000000,'O7b2fr8ZCIeFoeXZFHUGzV','Zoë 🂡',1,0,NULL);
INSERT INTO "entries" VALUES('2026-W11',-860,1773230400000000,'xKgHVp8XaujJrWstkvAcFw','Ana',1,0,NULL);
INSERT INTO "entries" VALUES('all-time',-1560,1773230400000000,'O7b2fr8ZCIeFoeXZFHUGzV','Zoë 🂡',1,0,NULL);
INSERT INTO "entries" VALUES('all-time',-860,1773230400000000,'xKgHVp8XaujJrWstkvAcFw','Ana',1,0,NULL);
CREATE TABLE feed (
	serial INTEGER NOT NULL, 
	id BIGINT, 
	type TEXT NOT NULL, 
	at BIGINT NOT NULL, 
	fields TEXT NOT NULL, 
	PRIMARY KEY (serial)
);
INSERT INTO "feed" VALUES(1,NULL,'result_ranked',1773230400000000,'{"game_id": "IPProTkPtSWxEWhxl7UUyi", "player_id": "xKgHVp8XaujJrWstkvAcFw", "date": "2026-03-11", "score": 860}');
INSERT INTO "feed" VALUES(2,NULL,'result_ranked',1773230400000000,'{"game_id": "RdRm2UawnV4pmfrsFHu4pQ", "player_id": "O7b2fr8ZCIeFoeXZFHUGzV", "date": "2026-03-11", "score": 1560}');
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
INSERT INTO "games" VALUES('IPProTkPtSWxEWhxl7UUyi','xKgHVp8XaujJrWstkvAcFw','two_player','medium',3000,'ypYabdOXLRsq7SbcnBwdvCsVwT1TcWF2CnjXCWZIvlw','medium-2','2026-03-11','2026-03-11','ranked',NULL,158,'0d 0m5:5C,5C,5H/7:7C,7H,7S/A:AD,AH,2D 0x6D 1d 1x3S 0d 0mA:2D 0xKD 1d 1xKH 0d 0mQ:QC,QC,QH 0xTC 1tT:TD,TH,2S 1m6:6C,6D,6H 1mQ:QD,QD,QS 1x3S 0d 0xTC 1d 1m6:6H 1mK:KC,KD,KH 1x5S 0t 0x8H 1d 1x3C 0d 0m9:9D,9D,9S 0x3S 1d 1m6:6S,2S,JK 1x7S 0t 0x6C 1d 1x8S 0t8:8D,8H 0x3C 1d 1mQ:QS 1x9C 0t 0xJS 1d 1mJ:JC,JD,JH 1x5H 0t 0xTC 1d 1x3C 0d 0x6C 1d 1m4:4D,4H,4S 1mK:KS 1x9H 0t 0xJH 1d 1mT:TS,2C,2H/A:AS,AS,JK 1x5D 1d 1mT:TC,TH,TS,TS,2S 1x3C 0d 0xAH 1d 1x6D 0t6:6C,6S/T:TD,TH,2D 0x9C 1d 1m5:5C,5D,5S 1x8H 0d 0m5:5D,5H,5S 0xKH 1d 1mJ:JC,JC,JH 1x4H 0t4:4C,4D 0x3S 1d 1m7:7C,7H,7S 1xQS 0tQ:QD,QH 0x3C 1d 1x9S 0d 0mQ:2H 0xJD 1d 1xQD 0t 0x9C 1d 1m5:5H 1mJ:JS 1x9C 0d 0m4:2D 0m6:6D 0x8D 1d 1m7:7H 1x9D 0d 0mT:TC 0x3S 1d 1mT:JK,JK 1mK:KD,KH,KS 1x9D 0d 0mK:KC,KC,KH 0mQ:QH 0x3C 1d 1mJ:JS 1x9H 0d 0m6:2C 0xAH 1d 1xAC 0d 0mK:KD 0m8:8D,8H,8H 0xAH 1d 1mT:TD 1xAD 0d 0mK:2H 0mQ:QS 0xJD 1t 1m9:9C,9C,9D,9D,9H,JK,JK 1mA:AC,AD,AH,AH 1x3C 0d 0m5:5C 0m8:8S 0x3S 1d 1m7:7D 1x3S 0d 0x9S 1d 1mJ:JD 1x8D 0t 0xAC 1d 1m5:2C/6:6C,6H,2S/J:JH 1x4C ',NULL,'finished',2,860,3315,1,860,1773230400000000,1773230400000000,'2:0 7:0 12:0 18:0 24:0 29:0 34:0 38:0 43:0 48:0 52:0 58:0 66:0 70:0 76:0 81:0 86:0 91:0 95:0 103:0 109:0 117:0 123:0 129:0 136:0 144:0 149:0 154:0 ',NULL);
INSERT INTO "games" VALUES('RdRm2UawnV4pmfrsFHu4pQ','O7b2fr8ZCIeFoeXZFHUGzV','two_player','medium',3000,'ypYabdOXLRsq7SbcnBwdvCsVwT1TcWF2CnjXCWZIvlw','medium-2','2026-03-11','2026-03-11','ranked',NULL,186,'0d 0m5:5C,5C,5H/7:7C,7H,7S/A:AD,AH,2D 0xJS 1d 1x3S 0d 0m7:2D 0xKD 1d 1xJD 0d 0mQ:QC,QC,QH 0x8D 1d 1xTC 0tT:TC,TS 0mQ:QD 0x3S 1d 1x6C 0d 0m7:2S 0x3C 1d 1x6C 0d 0m7:2H 0x8H 1d 1x9C 0d 0mQ:QS 0m5:5H 0x6D 1t6:6H,6H/A:AS,AS,2S 1m6:6C,6C 1m9:9C,9D,9S 1x3C 0d 0mA:JK 0mJ:JC,JD,JS 0xKD 1d 1m6:2C,JK 1m9:9H 1x3C 0d 0mJ:JH 0x6S 1d 1m4:4D,4H,4S 1mK:KC,KH,KS 1x3S 0d 0mT:TS 0m5:5D 0xKD 1t 1m6:6S 1mK:KD 1x3C 0d 0m5:5D,5S 0x8D 1d 1m4:4S 1x5S 0t 0x8D 1d 1m6:6S 1m8:8C,8H,8S 1x3C 0d 0mJ:JS 0x9D 1d 1m8:8S 1x3S 0d 0x8D 1t 1m8:8D 1m9:9D 1x3C 0d 0m7:7D 0x8H 1d 1m4:4H 1mK:KH 1x3S 0d 0mT:TH 0xKC 1t 1m8:8H 1x3C 0d 0mQ:2H 0mA:AD 0xKS 1d 1mA:AC,AH 1x3S 0d 0x3C 1d 1m7:7D,7H,7S 1x3S 0d 0m7:7C 0x9C 1d 1m4:4C,2C 1xTD 0t 0x9C 1d 1mQ:QD,QH,QS 1mA:AC 1xJC 0t 0x4C 1d 1mT:TD,TH,JK 1xJH 1d 1mT:TC,TH,TS,TS,JK 1x3C 0d 0x4D 1d 1x6D 0t6:6C,6S/T:TD,TH,2D 0xQH 1d 1m5:5C,5D,5S 1xQS 0d 0m5:5D,5H,5S 0xKH 1d 1mJ:JC,JC,JH 1x8H 0d 0x7S 1t7:7C,7H 1mK:KH,KH,KS 1x4H 0t4:4C,4D 0x3C 1d 1mQ:QD,QH,QS 1x8H 0d 0m9:9C,9S,2H 0x8D 1d 1xAC 0tA:AH,AH 0xJD 1d 1m5:5H 1mJ:JS 1x9C 0t 0x3S 1d 1mT:JK,JK 1x6D 0t 0x3C 1d 1m7:7H 1x9D 0t 0x8H 1d 1mT:TC 1mK:KC 1x9D 0t 0x8D 1d 1m5:2D/K:KD,2S,JK ',NULL,'finished',2,1560,3930,1,1560,1773230400000000,1773230400000000,'2:0 7:0 12:0 17:0 22:0 27:0 33:0 41:0 48:0 56:0 63:0 68:0 75:0 80:0 87:0 94:0 101:0 106:0 112:0 117:0 123:0 131:0 135:0 141:0 146:0 151:0 157:0 161:0 167:0 172:0 177:0 183:0 ',NULL);
INSERT INTO "games" VALUES('JWJXTX5zGvBdn6rc1E6frW','xKgHVp8XaujJrWstkvAcFw','partnership','hard',5000,'3K7nbUVPamAH93RLS2ZxNlwCLLkK1WPIp7FoUNdcrXI','hard-2',NULL,NULL,NULL,NULL,21,'0d 0m4:4C,4D,JK 0m6:6C,6H,2H 0x5D 1d 1x3C 2d 2x3S 3d 3x3S 0d 0m6:6S 0x7C 1d 1xJC 2tJ:JC,JH 2x5C 3d 3mT:TC,TH,TS/K:KC,KC,KD,KD 3x5S 0d ','{"format":1,"version":21,"scoresheet":[],"turn":0,"phase":"play","hands":["5H 7H 8S TH AC","4D 4S 5S 6C 7D TC JS JS QC 2D JK","3C 3S 3S 5D 5H 7C 7S 9C 9H QC QD AC AH AS","7H JD JH AS"],"sides":[[0,50,[["4","4C 4D JK",1],["6","6C 6H 6S 2H",1],["J","JC JC JH",0]],""],[0,50,[["T","TC TH TS",0],["K","KC KC KD KD",0]],"3D"]],"pile":"5C 5S","stock":"AH 4S 4H 6D 8C 9S 2C 9D 9H 8S KH TS 9S 8C 3C 7C KS JK 8D 3H AD 8H 8D 5D KH 2S JD JK 9D 3H 6H 3D 8H KS QD QH 2H TD 6D 2S 9C 4H QS AD 5C QS 2D QH 7S 4C 2C 6S 7D TD","known":["","","3C 3S 3S 5D 7C 9H",""],"discards":["5D 7C","3C JC","3S 5C","3S 5S"],"taken":[0,0,7,0],"exposed":[true,false,true,true],"new_melds":""}','active',1,0,0,NULL,NULL,1773316800000000,NULL,NULL,NULL);
INSERT INTO "games" VALUES('M4bfi6Xm3y1LyscR43yvG0','xKgHVp8XaujJrWstkvAcFw','two_player','medium',3000,'iocKweGpF_WveVBIp5GCAAQyXBtvOUCtHNYEOfkBrdU','medium-2','2026-03-12','2026-03-12','playing',NULL,12,'0d 0m4:4H,4S,4S/Q:QC,QD,QD,QH 0m6:6C,6D,JK 0x3C 1d 1x3C 0d 0m8:8C,8H,8S 0m4:2S 0x7C 1d 1x3S ','{"format":1,"version":12,"scoresheet":[],"turn":0,"phase":"draw","hands":["TS JH KD","5C 6H 7D 8H TC TH JD JS KC KC KS AD 2C 2C 2H 2H JK"],"sides":[[0,50,[["4","4H 4S 4S 2S",1],["6","6C 6D JK",1],["8","8C 8H 8S",0],["Q","QC QD QD QH",0]],""],[0,50,[],""]],"pile":"7S 3C 3C 7C 3S","stock":"TH 2S 8D JC 3H JK 5D AS 5H JK 7H 5H AH AS 3H QS 6S 7D 7H JS 3D KS AC 5C 4C 3S 7C 6S KD AD QS 9C 4D 9S 9S 2D QC 4H 6D 2D 8S AC 9H TC TD JC JH TS 9C 9D 6C 4D 4C 7S 3D 5S JD KH 9D 5S 8D 8C 6H TD QH 9H KH 5D AH","known":["",""],"discards":["3C 7C","3C 3S"],"taken":[0,0],"exposed":[true,false],"new_melds":""}','active',1,0,0,NULL,NULL,1773316800000000,NULL,'3:0 9:0 ',NULL);
INSERT INTO "games" VALUES('X269CaO2pU5kjbLPCc3Bll','O7b2fr8ZCIeFoeXZFHUGzV','partnership','medium',3000,'LnwcyVivA5zVJQbbMxBZ4evwg18Ns1Pm0LbCBcZipjY','medium-2',NULL,NULL,'ranked',NULL,257,'0t7:7C,7H,JK/Q:QD,QS 0m7:2C 0m7:2H 0x5S 1d 1m4:4C,4D,4H,2C/6:6D,6H,6S 1xQS 2d 2m7:7D 2x3C 3d 3m6:6H 3m8:8C,8H,8S 3x5C 0d 0mQ:JK 0x9H 1d 1m8:8S 1xTH 2tT:TC,TC 2m5:5C,5H,5S 2mQ:QS 2x3C 3d 3xTS 0t 0mT:TS 0x3C 1d 1xKD 2d 2m7:7H 2x3C 3d 3x7D 0t 0x3C 1d 1x7C 2d 2x3S 3d 3x5D 0t 0m7:7C 0x3C 1d 1xKD 2d 2mT:TH 2x9H 3d 3x9H 0d 0mQ:QH 0x3C 1d 1xKH 2d 2x9C 3d 3x9S 0d 0x3S 1d 1xJS 2d 2xJC 3tJ:JD,JS 3m9:9C,9H,9H,9S 3mJ:JS 3mK:KC,KD,KH 3x3C 0d 0x6C 1t 1m6:2D,JK 1x3C 2d 2mA:AD,AH,AS 2x6C 3d 3m8:2D,2S,2S 3x3C 0d 0x4S 1t 1m6:6C 1x3C 2d 2m7:7S 2x8H 3d 3mJ:JH 3x3S 0d 0x4C 1t 1m3:3C,3C,3S/8:8H 1x7S 1d 1x5C 2d 2x7D 3d 3x4D 0d 0mA:AD,AH,AH 0mT:TD,TS,2D 0mT:JK 0x3S 1d 1mQ:QC,QS,QS,2S 1x4D 2d 2mT:TC 2mA:AC 2x6C 3d 3m9:9C,9D,9D,9H 3x3S 0d 0mT:JK 0x6C 1d 1m9:9C,9S 1x4H 2d 2x4H 3d 3x6S 0d 0mT:TH 0x7S 1d 1x7S 2d 2x6H 3d 3m9:2H 3mQ:QH 3x7D 0d 0mA:AC 0x9H 1t 1m4:4D,4D,4H,4H 1m5:5C,5H,5S 1m6:6C,6C,6H,6S 1m7:7D,7D,7S,7S 1x3S 2d 2x8H 3d 3xTC 0t 0x3S 1d 1m4:4S 1x3S 2d 2x8D 3d 3x3C 0d 0x8H 1d 1x8C 2t8:8S,2D 2m8:8D,8H 2x3C 3d 3mK:KC,KH,KS 3xTS 0t 0m8:8H 0x3C 1d 1mK:KD,KD 1xTD 2d 2x3S 3d 3m4:2H/5:5D 3xJS 2d 2x3S 3d 3x5D 0t5:5D,5H,5H,JK 0mT:TH,TS,2H 0x3S 1d 1xTH 2d 2mT:TD,TS 2mJ:JD,JH,JS 2x7H 3d 3x8C 0d 0mJ:JC 0x7S 1d 1m4:4C,4S,2H,2S,JK 1x7H 2d 2x8S 3d 3x6D 0d 0mT:TD 0xQD 1d 1x6D 2d 2x7C 3d 3x6S 0d 0x8D 1t8:8S,JK 1m6:6D,6D,6S 1m7:7C,7H,7H,7S 1m8:8C,8S 1x3S 2d 2mT:TC 2x4H 3d 3m8:8H,2D 3x9D 0d 0x6H 1t 1m4:4H 1x3S 2d 2xQC 3d 3x3C 0d 0m5:5C 0xKH 1d 1m7:7S 1xKS 2tK:KC,KS 2mK:KH 2x3C 3d 3m4:4C 3m7:2C,2D 3x9S 0d 0mA:AH,AS,2C ',NULL,'finished',3,2040,3310,1,2040,1773316800000000,1773316800000000,NULL,NULL);
INSERT INTO "games" VALUES('QnozafFZV7xKoPF9OXZvor','xKgHVp8XaujJrWstkvAcFw','partnership','medium',3000,'LnwcyVivA5zVJQbbMxBZ4evwg18Ns1Pm0LbCBcZipjY','medium-2',NULL,NULL,'playing',NULL,27,'0t7:7C,7H,JK/Q:QD,QS 0m7:2C 0m7:2H 0x5S 1d 1m4:4C,4D,4H,2C/6:6D,6H,6S 1xQS 2d 2m7:7D 2x3C 3d 3m6:6H 3m8:8C,8H,8S 3x5C 0d 0mQ:JK 0x9H 1d 1m8:8S 1xTH 2tT:TC,TC 2m5:5C,5H,5S 2mQ:QS 2x3C 3d 3xTS 0t ','{"format":1,"version":27,"scoresheet":[],"turn":0,"phase":"play","hands":["3C TS KS","7C KH 2D","3C 3S 6C 6S 8H 9H AD AS","7D 9H JD KC AC 2S 2S"],"sides":[[0,50,[["5","5C 5H 5S",0],["7","7C 7D 7H 2C 2H JK",3],["T","TC TC TH TS",0],["Q","QC QD QS QS JK",1]],""],[0,50,[["4","4C 4D 4H 2C",1],["6","6D 6H 6H 6S",0],["8","8C 8H 8S 8S",0]],"3D"]],"pile":"","stock":"KD 7H 5D JK JC TD KD TH JS QH 7S 9C 9S 6C JS 3H 4S 8C AH 2D 4S 7S 3D 3H JH 4C 3S 5C 2H 4D QD AC 9D 4H 9D AD QC KH 5S 8D 8D TD 5D 6D KC QH KS 9S JK AS JC 9C 5H JH JD AH","known":["3C","","9H",""],"discards":["5S 9H","QS TH","3C 3C","5C TS"],"taken":[3,0,6,0],"exposed":[true,true,true,true],"new_melds":""}','active',1,0,0,NULL,NULL,1773316800000000,NULL,NULL,NULL);
INSERT INTO "games" VALUES('pDkTl8JUKsaxMeNbdAwDWp','xKgHVp8XaujJrWstkvAcFw','partnership','medium',5000,'both-ask-1','medium-2',NULL,NULL,NULL,NULL,380,'house 0d 0m8:8C,8D,8H/J:JC,JD,JH,JH 0m8:JK 0m8:JK 0x4C 1d 1x3C 2d 2m8:8S 2x4C 3d 3x3C 0d 0x5S 1d 1x3S 2d 2x4S 3d 3x3S 0d 0xTH 1d 1x7C 2d 2xQC 3d 3x5D 0d 0xQS 1d 1m6:6D,6H,6S,2C/7:7D,7H,7S 1xQD 2tQ:QS,2C 2m4:4C,4C,4S 2mQ:QC,QH,QS 2x3C 3d 3m7:7C,7S 3x4H 0t 0x3C 1d 1x9H 2d 2x3C 3d 3xKD 0tK:KC,KH 0x3C 1d 1xKD 2d 2mK:KC,KS,2S,JK 2m8:2H 2x3S 3d 3x8C 0t 0m3:3C,3C,3S/K:KD 0x9H 1d 1x3S 2d 2x4H 3d 3x4D 0d 0x5C 1d 1x4D 2d 2x6D 3d 3x3S 0d 0x7H 1d 1x5D 2d 2x6H 3d 3mJ:JD,JD,JS 3mQ:QC,QC,QD 3x5D 0d 0x7S 1t7:7C,JK 1m4:4D,4D,4H,4S 1m5:5C,5D,5D,5S 1m7:7H 1mJ:JC 1x3S 2d 2m8:8C,8D,2S,2S 2xKH 3d 3x6C 0d 0m8:8H 0mT:TH,TH,2D 0mQ:QD,QH,QS 0x9C 1d 1m5:5H 1x3S 2d 2mT:TC 2x3C 3d 3m5:2H,JK 3m7:7H 3x6D 0d 0x5C 1d 1m4:4C 1x6D 2d 2x9C 3d 3x9H 0d 0x9D 1d 1x6C 2d 2x9H 3d 3m5:5H 3x9S 0d 0xJC 1t 1m5:5C 1m6:6C,6C,6D,6D,6H 1m9:9C,9C,9D,9H,9H,9S 1x3C 2d 2mQ:QH,2C,2C,2D 2xKS 3d 3xAS 0tA:AH,AH 0x3C 1d 1m9:JK 1m7:7D 1x3S 2d 2xJH 3t 3x3C 0d 0x3C 1d 1mJ:JH 1x3S 2d 2x4S 3t 3m3:3C,3C,3S,3S 3xTS 2d 2x3C 3d 3x5H 0d 0x4C 1d 1x5S 2d 2m8:8C,8H,JK/T:TC,TH,TS 2x7H 3t7:7D,7D,2S/9:9H,9H,JK 3m7:7C 3x3C 0d 0m5:5C,5C,5D 0m8:8D 0mT:TH 0mQ:QS,QS,2D 0x4D 1d 1x3C 2d 2x9D 3d 3x3S 0d 0m8:8S 0xJH 1d 1m9:9D 1x4H 2d 2m8:2S,JK 2xKS 3tK:KH,2C 3m4:4C,4D,4H 3m9:9D 3x3C 0d 0xKH 1d 1m9:2H,JK 1m4:4S 1mK:KD 1x8S 2t 2x3C 3d 3m5:5D,5H,5S 3x3C 0d 0xJS 1d 1mK:KC 1xQH 2t 2x3C 3d 3m6:6C,6D,6S 3x3S 0d 0xKD 1t 1m6:6C,6S 1x3C 2d 2x3C 3d 3m7:7S 3xAH 0tA:AD,AS 0x3C 1d 1m6:6D 1x3S 2d 2mA:AD 2x9C 3d 3xJH 0d 0x3C 1d 1xJD 2tJ:JS,2C 2mJ:JH 2x3C 3d 3x8C 0tJ:JS 0x3C 3d 3x3S 0d 0m4:4D,4D,2D/9:9C,9S,JK 0x5S 1d 1mJ:JC,JH,2H/A:AD,AH,AS 1x9H 2t 2m4:4H,4S 2m9:9C,9S 2x3S 3d 3mT:TC,TD,TS 3mJ:JD 3x7H 0d 0xTH 1t 1x3S 2d 2xAH 3d 3m8:8D,8H,8H 3x5D 0d 0x3S 1d 1x7H 2t7:7C,7S 2x3S 3d 3x5S 0d 0xJD 1t 1x3S 2d 2m7:7C 2x3S 3d 3mJ:JS 3xKC 0tK:KD,KS 0x3S 1d 1mJ:2D 1mK:KC,KH,KS 1xQH 2d 2m9:2S 2m6:6C,6C,6H 2x8C 3t 3mQ:QC,QH,QH 3x3S 0d 0m4:4S 0x3S 1d 1mK:KD 1x7S 2t 2m4:2S 2x3S 3d 3x4H 0t 0x3S 1d 1mJ:JC 1x5C 2d 2m5:5D,5H,5S 2x3S 3d 3mQ:QD 3x7D 0t6:6C,6S,JK/A:AC,AS,AS 0x4S 1d 1x3S 2d 2mQ:QC,QH,QS 2x7C 3t7:7D,7S/K:KC,KH,KS/A:AD,AH,JK 3x3S 0d 0m6:6H 0x5D 1d 1mA:AD 1xQS 2d 2x3C 3d 3m7:7H 3x4S 0d 0x4D 1t4:4C,2H 1m4:4S 1x3C 2d 2m9:9H,9S,9S 2x3S 3d 3xQD 0t 0m9:9C 0x3C 1d 1x3S 2d 2m5:5C,5C,5S 2xTS 3d 3x8S 0d 0m9:9H 0x3S 1d 1x3C 2d 2a ','{"format":"house 1","version":380,"scoresheet":[[1,61,0,false,[[445,600,200,100,-75,1270,1270],[60,0,0,0,-155,-95,-95]]],[2,163,3,false,[[280,300,0,0,-40,540,1810],[465,1100,200,100,-90,1775,1680]]],[3,255,0,false,[[425,300,300,100,-55,1070,2880],[340,300,0,0,-40,600,2280]]],[4,333,3,false,[[275,600,200,0,-80,995,3875],[320,300,100,100,-5,815,3095]]]],"turn":0,"phase":"answer","hands":["8D KS","5D 5H 6C 6D 9D TC TH JS QC QS JK","JH 2H 2S","6H 9C TS"],"sides":[[3875,120,[["5","5C 5C 5S",0],["6","6C 6H 6S JK",1],["9","9C 9H 9H 9S 9S",0],["Q","QC QD QH QS",0],["A","AC AH AS AS",0]],"3D"],[3095,120,[["4","4C 4D 4S 2H",1],["7","7C 7D 7H 7S",0],["K","KC KH KS",0],["A","AD AD AH JK",1]],"3H"]],"pile":"3C 3S TS 8S 3S 3C","stock":"2C KD 7D 4D 2S 4S 4H JD 3H 5H TH JC 2D 8D KC 3D 8H QD 4H 7S 8C JH 7C TD 8S JS 8H 2D 6D JD 9D 5S AC KH 4C 5D TD 8C 2C 6S JK JC KD 7H QH TC","known":["","5D QS","",""],"discards":["4S 5D 4D 3C 3S","3S QS 3C 3S 3C","7C 3C 3S TS","3S 4S QD 8S"],"taken":[4,6,0,3],"exposed":[true,true,true,true],"new_melds":"","may_ask":false,"said":null,"told_no":[]}','active',5,3875,3095,NULL,NULL,1773316800000000,NULL,NULL,'{"ask_partner":true}');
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
INSERT INTO "league_members" VALUES('UsQEbtKcxYp5Ra3Q38UUUR',1,'O7b2fr8ZCIeFoeXZFHUGzV',1773316800000000,NULL);
INSERT INTO "league_members" VALUES('UsQEbtKcxYp5Ra3Q38UUUR',2,'xKgHVp8XaujJrWstkvAcFw',1773316800000000,NULL);
CREATE TABLE leagues (
	id TEXT NOT NULL, 
	name TEXT NOT NULL, 
	invite_code TEXT NOT NULL, 
	created_at BIGINT NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "leagues" VALUES('UsQEbtKcxYp5Ra3Q38UUUR','The Tuesday Club','9F6JJY5F8CNFPCN',1773316800000000);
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
INSERT INTO "players" VALUES('O7b2fr8ZCIeFoeXZFHUGzV','Zoë 🂡',0,1773230400000000);
INSERT INTO "players" VALUES('xKgHVp8XaujJrWstkvAcFw','Ana',0,1773230400000000);
CREATE TABLE recovery_codes (
	player_id TEXT NOT NULL, 
	hash TEXT NOT NULL, 
	created_at BIGINT NOT NULL, 
	PRIMARY KEY (player_id), 
	FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "recovery_codes" VALUES('xKgHVp8XaujJrWstkvAcFw','409bc9d6ceb6dac3fddedf5e1066ad7fb44b483871386a3515b2cafccf01b84c',1773316800000000);
CREATE TABLE reports (
	player_id TEXT NOT NULL, 
	reporter_id TEXT NOT NULL, 
	name TEXT NOT NULL, 
	created_at BIGINT NOT NULL, 
	PRIMARY KEY (player_id, reporter_id), 
	FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE, 
	FOREIGN KEY(reporter_id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "reports" VALUES('xKgHVp8XaujJrWstkvAcFw','O7b2fr8ZCIeFoeXZFHUGzV','Ana',1773230400000000);
CREATE TABLE score_counts (
	board TEXT NOT NULL, 
	tier INTEGER NOT NULL, 
	band INTEGER NOT NULL, 
	players INTEGER NOT NULL, 
	PRIMARY KEY (board, tier, band)
)
 WITHOUT ROWID

;
INSERT INTO "score_counts" VALUES('2026-03',0,172,1);
INSERT INTO "score_counts" VALUES('2026-03',0,312,1);
INSERT INTO "score_counts" VALUES('2026-03',1,2,1);
INSERT INTO "score_counts" VALUES('2026-03',1,4,1);
INSERT INTO "score_counts" VALUES('2026-03',2,0,2);
INSERT INTO "score_counts" VALUES('2026-03-11',0,172,1);
INSERT INTO "score_counts" VALUES('2026-03-11',0,312,1);
INSERT INTO "score_counts" VALUES('2026-03-11',1,2,1);
INSERT INTO "score_counts" VALUES('2026-03-11',1,4,1);
INSERT INTO "score_counts" VALUES('2026-03-11',2,0,2);
INSERT INTO "score_counts" VALUES('2026-W11',0,172,1);
INSERT INTO "score_counts" VALUES('2026-W11',0,312,1);
INSERT INTO "score_counts" VALUES('2026-W11',1,2,1);
INSERT INTO "score_counts" VALUES('2026-W11',1,4,1);
INSERT INTO "score_counts" VALUES('2026-W11',2,0,2);
INSERT INTO "score_counts" VALUES('all-time',0,172,1);
INSERT INTO "score_counts" VALUES('all-time',0,312,1);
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
INSERT INTO "screenings" VALUES('IPProTkPtSWxEWhxl7UUyi','2026-03-11',0,'[{"code": "too_fast", "detail": "It played 28 turns in 0 s, which is faster than a person can.", "params": {"turns": 28, "seconds": 0}}]',860,NULL);
INSERT INTO "screenings" VALUES('M4bfi6Xm3y1LyscR43yvG0','2026-03-12',0,NULL,NULL,NULL);
INSERT INTO "screenings" VALUES('RdRm2UawnV4pmfrsFHu4pQ','2026-03-11',1,'[{"code": "too_fast", "detail": "It played 32 turns in 0 s, which is faster than a person can.", "params": {"turns": 32, "seconds": 0}}]',1560,NULL);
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
INSERT INTO "tokens" VALUES('6671c39fc208bf69e420bb4eb1834f8700aaf746cc6d6e6123cc9b5fe0a4f8ba','xKgHVp8XaujJrWstkvAcFw',1773230400000000);
INSERT INTO "tokens" VALUES('cf433665caa6f64b69ff79e45aa153c0651ab6b71bea188aa6a46b1abfe52e15','O7b2fr8ZCIeFoeXZFHUGzV',1773230400000000);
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
COMMIT;
