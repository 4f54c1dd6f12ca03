BEGIN TRANSACTION;
CREATE TABLE action_notes (
	serial INTEGER NOT NULL, 
	player_id TEXT, 
	about TEXT NOT NULL, 
	PRIMARY KEY (serial), 
	FOREIGN KEY(serial) REFERENCES feed (serial) ON DELETE CASCADE, 
	FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "action_notes" VALUES(10,'c5YUx17mUIksM5Qm9wtntu','Renamed the league “The Tuesday Club” to “The Friday Club”.');
INSERT INTO "action_notes" VALUES(11,'ibi0jtWKZgqHqlLxoC7UIT','Handed a league to “Ana” #92MZ.');
CREATE TABLE address_counts (
	date DATE NOT NULL, 
	hash TEXT NOT NULL, 
	attempts INTEGER NOT NULL, 
	PRIMARY KEY (date, hash)
)
 WITHOUT ROWID

;
INSERT INTO "address_counts" VALUES('2026-03-12','b3fdd354ffb97d5aa7e491782c3c15ef',1);
CREATE TABLE address_keys (
	date DATE NOT NULL, 
	secret TEXT NOT NULL, 
	PRIMARY KEY (date)
);
INSERT INTO "address_keys" VALUES('2026-03-12','2xXNgw4sb4wQwy7CIyt6ycWPN1hsP2hEX7YXETTNiC8');
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0008');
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
INSERT INTO "boards" VALUES('2026-03',2,0,1992714763416345255,1775008800000000,0);
INSERT INTO "boards" VALUES('2026-03-11',2,0,8329663985963959255,1773280800000000,1);
INSERT INTO "boards" VALUES('2026-03-12',0,0,4812877238596054423,1773367200000000,0);
INSERT INTO "boards" VALUES('2026-W11',2,0,4659113143798496530,1773626400000000,0);
INSERT INTO "boards" VALUES('all-time',2,0,6477829430899936614,NULL,0);
INSERT INTO "boards" VALUES('tournaments/cup/1',1,1,1615839927711543547,1773410480000000,0);
INSERT INTO "boards" VALUES('tournaments/cup/all-time',1,1,1362531491240271785,NULL,0);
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
INSERT INTO "card_tables" VALUES('r6HlSrWj0XEJYjNar4rXln','NM2ETVWQ6TVQTQQ','playing',6,2,'',60,2,1773316960000000,NULL,NULL,1773316800000000,1773316880000000,'uzMixyX2MYQpDR5MTzzZYF','partnership','{"ask_partner":true}','easy',500,'r7w1onjvlwNri3Zv3nzfVnb_l2xR-38Ny_EivVwGtAo','easy-1','02',5,'house 0d* 0x6C* 1d 1x7C 2d ','{"format":"house 1","version":5,"scoresheet":[],"turn":2,"phase":"play","hands":["5C 5S TC TD TD JH KS 2C 2H JK JK","4C 5C 5S 6H 7H 8D 8H 8H 9H JS AH","5H 6C 8C TH JC JH QD QH QS KC AD 2S","3C 3S 4C 6S 9C 9D 9S KH AC 2C JK"],"sides":[[0,50,[],""],[0,50,[],"3H"]],"pile":"AS 6C 7C","stock":"3C 8S 7H AD 3D KH 5H 6H 5D QD 6D 9S 4D KD TC 2H TS JK QH 7D QS 8S 2S 7S JD KC 7S 3H 4S 6D 9C 5D AC 4D 4S JC 8D 9H AH 8C TS 3D 7C 4H AS 7D TH JD QC 3S JS 6S 2D KS 9D QC 2D KD 4H","known":["","","",""],"discards":["6C","7C","",""],"taken":[0,0,0,0],"exposed":[false,false,false,false],"new_melds":"","may_ask":true,"said":null,"told_no":[]}','{"format":"house 1","version":4,"scoresheet":[],"turn":2,"phase":"draw","hands":["5C 5S TC TD TD JH KS 2C 2H JK JK","4C 5C 5S 6H 7H 8D 8H 8H 9H JS AH","5H 6C 8C TH JC JH QD QH QS AD 2S","3C 3S 4C 6S 9C 9D 9S KH AC 2C JK"],"sides":[[0,50,[],""],[0,50,[],"3H"]],"pile":"AS 6C 7C","stock":"KC 3C 8S 7H AD 3D KH 5H 6H 5D QD 6D 9S 4D KD TC 2H TS JK QH 7D QS 8S 2S 7S JD KC 7S 3H 4S 6D 9C 5D AC 4D 4S JC 8D 9H AH 8C TS 3D 7C 4H AS 7D TH JD QC 3S JS 6S 2D KS 9D QC 2D KD 4H","known":["","","",""],"discards":["6C","7C","",""],"taken":[0,0,0,0],"exposed":[false,false,false,false],"new_melds":"","may_ask":false,"said":null,"told_no":[]}','active',1,0,0,NULL,1773316800000000,NULL);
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
INSERT INTO "challenge_members" VALUES('5L5CfW2JoUzVVtnFfQXq37',0,'c5YUx17mUIksM5Qm9wtntu','frjNfJ9S884I8RKKuVaWMU',1,'[[640, 1090], [805, 635], [1290, 715], [345, 1275]]',1773316800000000,NULL);
INSERT INTO "challenge_members" VALUES('5L5CfW2JoUzVVtnFfQXq37',1,'ibi0jtWKZgqHqlLxoC7UIT','S8hWrwIROIOFAajqjQ3np6',1,NULL,1773316800000000,NULL);
INSERT INTO "challenge_members" VALUES('dssPqILjdfWapNbFalMY68',0,'ibi0jtWKZgqHqlLxoC7UIT',NULL,0,NULL,1773316800000000,NULL);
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
INSERT INTO "challenges" VALUES('5L5CfW2JoUzVVtnFfQXq37','EKPVM4XTF4VCTQV','partnership','medium',3000,'abxRD4AoWWbLOQu4MFtQhAQJd4d2z7JAHxepun-vzik','medium-2',1773316800000000,1773576000000000,0,NULL,72,NULL);
INSERT INTO "challenges" VALUES('dssPqILjdfWapNbFalMY68','PH9CCKPF5AQ4WAK','two_player','medium',500,'k_3760J2_chOxV1uV-DtQbSel1cpiegqUZyeZ4eiTq4','medium-2+house',1773316800000000,1773576000000000,0,'{"hand_size":13}',72,NULL);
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
INSERT INTO "dailies" VALUES('2026-03-11','vfoAZRuzMHvG_c-6f7TnfsgmE-XNgf3b7YCW-McPCQo','two_player','medium',3000,'medium-2','hidden',1773187200000000,1773273600000000,1773280800000000,1,6675);
INSERT INTO "dailies" VALUES('2026-03-12','L6pw4bysdp4R6D2Dy8sBnr6xRk22-j0Tmvp2x8KXZsc','two_player','medium',3000,'medium-2','hidden',1773273600000000,1773360000000000,1773367200000000,0,NULL);
CREATE TABLE day_counts (
	date DATE NOT NULL, 
	what TEXT NOT NULL, 
	slot INTEGER NOT NULL, 
	count INTEGER NOT NULL, 
	PRIMARY KEY (date, what, slot)
)
 WITHOUT ROWID

;
INSERT INTO "day_counts" VALUES('2026-03-11','attempts',5,1);
INSERT INTO "day_counts" VALUES('2026-03-11','attempts',7,1);
INSERT INTO "day_counts" VALUES('2026-03-11','ended',0,1);
INSERT INTO "day_counts" VALUES('2026-03-11','ended',7,1);
INSERT INTO "day_counts" VALUES('2026-03-11','flagged',1,1);
INSERT INTO "day_counts" VALUES('2026-03-11','flagged',6,1);
INSERT INTO "day_counts" VALUES('2026-03-11','new_players',2,2);
INSERT INTO "day_counts" VALUES('2026-03-11','returned_in_week',4,1);
INSERT INTO "day_counts" VALUES('2026-03-11','returned_next_day',1,1);
INSERT INTO "day_counts" VALUES('2026-03-11','undecided',7,2);
INSERT INTO "day_counts" VALUES('2026-03-12','attempts',6,1);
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
INSERT INTO "entries" VALUES('2026-03',-3175,1773230400000000,'c5YUx17mUIksM5Qm9wtntu','Zoë 🂡',1,0,NULL);
INSERT INTO "entries" VALUES('2026-03',-2110,1773230400000000,'ibi0jtWKZgqHqlLxoC7UIT','Ana',1,0,NULL);
INSERT INTO "entries" VALUES('2026-03-11',-3175,1773230400000000,'c5YUx17mUIksM5Qm9wtntu','Zoë 🂡',1,0,'UjOdA3Mx6g7pGWlDZuX4SB');
INSERT INTO "entries" VALUES('2026-03-11',-2110,1773230400000000,'ibi0jtWKZgqHqlLxoC7UIT','Ana',1,0,'BzVmFDO4dZlySlplmfaBC0');
INSERT INTO "entries" VALUES('2026-W11',-3175,1773230400000000,'c5YUx17mUIksM5Qm9wtntu','Zoë 🂡',1,0,NULL);
INSERT INTO "entries" VALUES('2026-W11',-2110,1773230400000000,'ibi0jtWKZgqHqlLxoC7UIT','Ana',1,0,NULL);
INSERT INTO "entries" VALUES('all-time',-3175,1773230400000000,'c5YUx17mUIksM5Qm9wtntu','Zoë 🂡',1,0,NULL);
INSERT INTO "entries" VALUES('all-time',-2110,1773230400000000,'ibi0jtWKZgqHqlLxoC7UIT','Ana',1,0,NULL);
INSERT INTO "entries" VALUES('tournaments/cup/1',-1880,1773316880000000,'c5YUx17mUIksM5Qm9wtntu','Zoë 🂡',1,1,'UP0TZW7xIFc3XcwjwwGIwf');
INSERT INTO "entries" VALUES('tournaments/cup/all-time',-1880,1773316880000000,'c5YUx17mUIksM5Qm9wtntu','Zoë 🂡',1,1,NULL);
CREATE TABLE feed (
	serial INTEGER NOT NULL, 
	id BIGINT, 
	type TEXT NOT NULL, 
	at BIGINT NOT NULL, 
	fields TEXT NOT NULL, 
	PRIMARY KEY (serial)
);
INSERT INTO "feed" VALUES(1,NULL,'game_finished',1773230400000000,'{"game_id": "BzVmFDO4dZlySlplmfaBC0", "player_id": "ibi0jtWKZgqHqlLxoC7UIT", "kind": "daily", "won": false, "score": 2110}');
INSERT INTO "feed" VALUES(2,NULL,'result_ranked',1773230400000000,'{"game_id": "BzVmFDO4dZlySlplmfaBC0", "player_id": "ibi0jtWKZgqHqlLxoC7UIT", "date": "2026-03-11", "score": 2110}');
INSERT INTO "feed" VALUES(3,NULL,'game_finished',1773230400000000,'{"game_id": "UjOdA3Mx6g7pGWlDZuX4SB", "player_id": "c5YUx17mUIksM5Qm9wtntu", "kind": "daily", "won": false, "score": 3175}');
INSERT INTO "feed" VALUES(4,NULL,'result_ranked',1773230400000000,'{"game_id": "UjOdA3Mx6g7pGWlDZuX4SB", "player_id": "c5YUx17mUIksM5Qm9wtntu", "date": "2026-03-11", "score": 3175}');
INSERT INTO "feed" VALUES(5,NULL,'day_closed',1773316800000000,'{"date": "2026-03-11", "held": 0, "undecided": 2}');
INSERT INTO "feed" VALUES(6,NULL,'game_finished',1773316800000000,'{"game_id": "frjNfJ9S884I8RKKuVaWMU", "player_id": "c5YUx17mUIksM5Qm9wtntu", "kind": "challenge", "won": false, "score": 3080}');
INSERT INTO "feed" VALUES(7,NULL,'operator_acted',1773316880000000,'{"key": "65a8d349", "action": "create_tournament", "target": "cup"}');
INSERT INTO "feed" VALUES(8,NULL,'game_finished',1773316880000000,'{"game_id": "UP0TZW7xIFc3XcwjwwGIwf", "player_id": "c5YUx17mUIksM5Qm9wtntu", "kind": "tournament", "won": true, "score": 1880}');
INSERT INTO "feed" VALUES(9,NULL,'round_result_ranked',1773316880000000,'{"game_id": "UP0TZW7xIFc3XcwjwwGIwf", "player_id": "c5YUx17mUIksM5Qm9wtntu", "tournament_id": "cup", "round": 1, "score": 1880}');
INSERT INTO "feed" VALUES(10,NULL,'operator_acted',1773316880000000,'{"key": "65a8d349", "action": "rename_league", "target": "hzzwdp9k1MnB0Am0ukLcSy"}');
INSERT INTO "feed" VALUES(11,NULL,'operator_acted',1773316880000000,'{"key": "65a8d349", "action": "hand_over_league", "target": "hzzwdp9k1MnB0Am0ukLcSy"}');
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
	finished_at BIGINT, turn_times TEXT, rules TEXT, round_id TEXT, moved_at BIGINT, 
	PRIMARY KEY (id), 
	FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE, 
	FOREIGN KEY(daily_date) REFERENCES dailies (date)
);
INSERT INTO "games" VALUES('BzVmFDO4dZlySlplmfaBC0','ibi0jtWKZgqHqlLxoC7UIT','two_player','medium',3000,'vfoAZRuzMHvG_c-6f7TnfsgmE-XNgf3b7YCW-McPCQo','medium-2','2026-03-11','2026-03-11','ranked',NULL,301,'0d 0m8:8D,8H,8S/J:JC,JD,JD 0x3C 1d 1x7C 0d 0m8:2C 0m8:8D 0xTS 1t6:6C,6D,6S/7:7C,7H,7S/T:TC,TH 1m7:7C,7H 1x3C 0d 0mJ:2D 0m8:JK 0x9D 1d 1x9S 0d 0x9S 1d 1mT:TC 1mJ:JC,JS,JS 1xQC 0d 0m5:5C,5C,5S 0m8:8C 0xQH 1d 1xKD 0d 0m8:2S 0x4D 1d 1x3C 0d 0xQS 1tQ:QS,2C 1m9:9D,9S,9S 1mQ:QC,QH 1x3C 0d 0mJ:2S 0x4S 1d 1m6:6D,6S 1x3C 0d 0xQD 1d 1mJ:JH 1xKD 0d 0m9:9C,9C,9H 0xTS 1t 1mQ:QD,JK 1m4:4C,4D,4S 1x3C 0d 0xAH 1d 1m5:5D,5H,5S 1mA:AC,AH,AS 1x3C 0d 0m7:7D,7S,2H 0xKS 1d 1mQ:QD 1xKC 0d 0x3S 1d 1xKC 0d 0m8:8C 0m9:9D 0xTD 1t 1m3:3C,3C,3S/T:2H/K:KC,KC,KD,KH,KS/A:AH 1d 1x5H 0d 0m8:8H,8H,JK 0m6:6C,6H,2C 0mK:KS,KS,2D 0m6:2H 0m6:2S 0x3S 1d 1m7:7C,7H,7S/J:JC,JH,JH,JS 1x8C 0t 0x3S 1d 1mA:AD,AH,AS 1xKH 0t 0xTH 1d 1m6:6C,6S,6S 1xKC 0t 0x3S 1d 1mT:TC,TC,TD 1x9D 0d 0xQC 1d 1m7:7C 1mQ:QD,QD,QH 1x9S 0d 0m4:4D,4D,4H 0xTH 1t 1x3S 0d 0x7D 1d 1mQ:QC 1x3C 0d 0m6:6D 0x5D 1d 1m9:9D,9H,9S 1x5C 0d 0mJ:JC,JD,JS 0xTS 1t 1m5:5C,5D,5D 1m7:7D 1x3C 0d 0m6:6H 0x5H 1d 1m9:9S 1mJ:JD 1xAC 0d 0mK:KD 0m7:7H,7S,JK 0xAC 1d 1m9:9C 1xAD 0d 0m8:2H 0m6:6D 0x3C 1d 1x3S 0d 0m8:8C 0x9C 1t 1m5:5H 1mA:AC,AC,AD 1x3C 0d 0mJ:JK 0xQS 1d 1m3:3C,3S,3S/9:2S/A:AH 1x4S 0d 0mA:AH,AS,JK 0xKS 1d 1xAC 0d 0xKH 1d 1x8C 0d 0mJ:JC,JH,2S 0x6D 1d 1m8:8C,8D,8H/T:TD,TD,TS/J:JC,JH,JS,JS 1xAC 0d 0mA:AD 0mT:TC,TH,TS 0x4D 1d 1xAH 0d 0m9:9D,9D,9H 0xQS 1d 1mJ:2H,2S,JK 1xTH 0d 0x5S 1d 1x9C 0d 0x3C 1d 1x3C 0d 0mT:TC 0mJ:JD 0x7D 1d 1xAS 0d 0x7C 1t7:7D,7H 1m5:5C,5D,5S 1m7:7D 1m8:8C 1mT:TH 1mK:KC,KH,KS 1mA:AC,AC,AD,AH,AS 1x3C 0d 0m4:4C,4S,JK 0x5H 1d 1m7:7H 1x3C 0d 0m6:6C,6H,6S 0m9:9S 0xKC 1d 1m5:5S 1x3S 0d 0m8:8D,8H,8S,8S 0x5H 1t 1mA:2D,2D 1m5:5H 1mK:KC 1x3C 0d 0m4:2H 0xQD 1d 1m4:4C,4D,4H 1m7:7S 1x3C 0d 0m9:9C 0x4S 1d 1mK:KS 1x3S 0d 0m9:9S 0xQD 1d 1m5:5D 1m7:JK 1x3S 0d 0mJ:2C 0x5C 1d 1m4:4H 1xQC 0d 0x7C 1d 1m7:7S 1xQH 0d 0xQC 1tQ:QS,2C 1mQ:QC,QD,QD,QH 1m4:4S 1m5:5C 1m7:7C 1x3C 0d 0m6:6D 0mJ:JD 0xQH 1d 1m6:6C,6D,6S 1mK:KD 1x3C 0d 0m6:6H 0xKH 1t 1mQ:QH 1x3C 0d 0m4:4D 0xKD 1t 1x3C 0p ',NULL,'finished',3,2110,5995,1,2110,1773230400000000,1773230400000000,'2:0 8:0 15:0 19:0 27:0 32:0 36:0 43:0 48:0 54:0 60:0 67:0 72:0 78:0 89:0 94:0 99:0 104:0 109:0 116:0 120:0 126:0 132:0 139:0 147:0 154:0 159:0 166:0 172:0 176:0 181:0 188:0 193:0 198:0 202:0 208:0 212:0 223:0 230:0 236:0 244:0 251:0 257:0 264:0 269:0 274:0 284:0 291:0 297:0 300:0 ',NULL,NULL,1773230400000000);
INSERT INTO "games" VALUES('UjOdA3Mx6g7pGWlDZuX4SB','c5YUx17mUIksM5Qm9wtntu','two_player','medium',3000,'vfoAZRuzMHvG_c-6f7TnfsgmE-XNgf3b7YCW-McPCQo','medium-2','2026-03-11','2026-03-11','ranked',NULL,231,'0d 0m8:8D,8H,8S/J:JC,JD,JD 0x9D 1d 1x7C 0d 0m8:2C 0m8:8D 0xQH 1d 1x7C 0d 0mJ:JS 0x4D 1d 1x6C 0d 0mT:TC,TD,TS 0mJ:JS 0x9S 1t9:9C,9S,2H 1m9:9D,JK,JK 1m6:6C,6D,6S 1m7:7C,7C,7H,7H,7S 1x4D 0d 0m8:8C 0m5:5C,5C,5S 0x7D 1d 1m7:2C,2D 1xQH 0d 0mT:2S 0x3C 1d 1x3C 0d 0x3S 1d 1m9:9H 1xQS 0tQ:QC,QS 0mQ:QH 0xAH 1d 1m6:6D,6S 1xJC 0t 0x4S 1d 1mT:TC,TH,TS 1xQD 0t 0x7D 1d 1x5H 0t 0x4S 1d 1m9:9C 1x5S 0t 0x7D 1d 1m7:7S 1mK:KD,KH,KS 1xAC 0d 0m5:5D 0x3S 1d 1mT:TD 1xAH 0tA:AH,AS 0mA:AC 0x4D 1d 1mK:KC 1xQD 0t 0x4S 1d 1m6:6H 1x4C 0d 0x3S 1d 1m9:9D 1x4S 0d 0mA:AC 0mQ:JK 0x7D 1d 1xQC 0t 0m4:4C,4D,4S,4S 0x7D 1d 1mT:TH,2H,2S 1x4C 0t 0xKH 1d 1mK:KS 1xQH 0t 0xKH 1d 1x3S 0d 0mA:AS 0mT:2D 0x3S 1d 1m6:6C 1x4D 0t 0xKC 1d 1m6:6H 1x5D 0t 0x7D 1d 1x5H 0t 0x3C 1d 1m9:9H 1x4H 0t 0xKH 1d 1m8:8C,8H,8S 1mA:AD,AD,JK 1xJH 0t 0x3S 1d 1mK:KD 1x4H 0t 0x7D 1t 1xJH 1d 1x5H 0d 0m8:8H,8H,JK/T:TH,TS,2S 0mT:2C 0m6:6C,6H,2D 0m8:2H 0xKS 1d 1x7C 0d 0xKS 1d 1xJC 0d 0mT:TC 0xQC 1d 1x7D 0d 0x3C 1d 1xJC 0d 0mA:AC,AC,AD 0x9C 1d 1x3C 0d 0m6:6D 0x7S 1d 1xJH 0d 0xJS 1d 1x7H 0d 0x9S 1d 1mA:AH,AS,JK 1m6:6C,6H,6S,6S 1mK:KC,KD,KH 1x7H 0d 0mA:AD 0x9C 1t9:9D,9H 1m4:4D,4D,4H 1m5:5C,5D,5H 1m7:7C,7D,7H,7H,7S,7S 1m9:9C,9S 1mJ:JC,JC,JH,JH,JS,JS 1mQ:QC,QD,QD 1mK:KS,KS 1x3C 0d 0m8:2H 0m6:6D 0xJD 1d 1x3C 0d 0m8:8C 0x9S 1d 1mJ:JK 1m4:4S 1x3S 0d 0mA:AH 0x5D 1d 1m5:5S,5S 1xTC 0t 0xQS 1d 1mK:KH 1xTD 0t 0xQH 1d 1m7:2C/8:8C,8D,2S/A:AS ',NULL,'finished',2,3175,3800,1,3175,1773230400000000,1773230400000000,'2:0 8:0 13:0 19:0 28:0 34:0 38:0 44:0 49:0 54:0 58:0 63:0 70:0 76:0 81:0 86:0 93:0 98:0 103:0 108:0 114:0 119:0 124:0 128:0 133:0 139:0 144:0 154:0 158:0 163:0 167:0 172:0 177:0 181:0 185:0 193:0 206:0 211:0 218:0 223:0 228:0 ',NULL,NULL,1773230400000000);
INSERT INTO "games" VALUES('00XEzKSPQhW5vlHibggxSn','ibi0jtWKZgqHqlLxoC7UIT','partnership','hard',5000,'CkO6swTkgduU4tWVPFoeV0qfzAQuf7-NAUeUfBcPmAw','hard-2',NULL,NULL,NULL,NULL,27,'0d 0m8:8H,8S,JK 0m8:2H 0x3C 1d 1x4D 2d 2x4S 3d 3x4D 0d 0x4H 1d 1x2C 2d 2x3S 3d 3x8H 0d 0x5H 1d 1x2D 2d 2x2H 3d 3mA:AH,AS,AS 3x2D ','{"format":1,"version":27,"scoresheet":[],"turn":0,"phase":"draw","hands":["6C 7C 9H TC JC QD KH","6D 6S 8C TD TS QH QH KC 2S 2S JK","5C 5S 6H 7D 8D JH JH QC QD KH AH","6S 7H 9D 9S JD JS QC JK"],"sides":[[0,50,[["8","8H 8S 2H JK",2]],""],[0,50,[["A","AH AS AS",0]],"3D 3H 3H"]],"pile":"5D 3C 4D 4S 4D 4H 2C 3S 8H 5H 2D 2H 2D","stock":"3D 7H AC 8C KD 6H 8S 7S TC JK 4C QS 4S AC 7C TD 5D 6C 9C 3C 6D 7D KS 3S 5H 9S KS AD JD 5C 5S 7S JC AD 9D QS KD 4H TH JS 9H 2C TS 8D KC TH 9C 4C","known":["","","",""],"discards":["3C 4H 5H","4D 2C 2D","4S 3S 2H","4D 8H 2D"],"taken":[0,0,0,0],"exposed":[true,false,false,true],"new_melds":""}','active',1,0,0,NULL,NULL,1773316800000000,NULL,NULL,NULL,NULL,1773316800000000);
INSERT INTO "games" VALUES('XL4eFBKbUn60ElkNaoXkZB','ibi0jtWKZgqHqlLxoC7UIT','two_player','medium',3000,'L6pw4bysdp4R6D2Dy8sBnr6xRk22-j0Tmvp2x8KXZsc','medium-2','2026-03-12','2026-03-12','playing',NULL,15,'0d 0x3C 1d 1xKC 0d 0x4C 1t4:4C,4D,4H/K:KD,KH,KS 1mK:KC,2H,2S,JK 1x3C 0d 0m8:8C,8H,8S/J:JC,JD,JH 0x4S 1d 1x3S 0d ','{"format":1,"version":15,"scoresheet":[],"turn":0,"phase":"play","hands":["5H 6C 6H 7H 7S 7S 9C 9S TC TD QS KD KS 2C","5H 6D 6S 7C JC JD QC QC AS 2H"],"sides":[[0,50,[["8","8C 8H 8S",0],["J","JC JD JH",0]],"3H"],[0,50,[["4","4C 4C 4D 4H",0],["K","KC KD KH KS 2H 2S JK",3]],"3D"]],"pile":"3C 4S 3S","stock":"AC 8D 3H AD AS 2D 3C 4D 8S TH QD AD AC 8C 5S KC TS 6H 6C TS JH 3D 7C TC 7D 7H JK 7D 2S 2D AH 6S KH 5D 5D 8D 9S 8H QS 4S 5C JK 9C 3S 5S 9D 9D JS QD AH JS 9H 2C TD 4H QH 5C 6D TH QH 9H JK","known":["","7C"],"discards":["3C 4C 4S","KC 3C 3S"],"taken":[0,5],"exposed":[true,true],"new_melds":""}','active',1,0,0,NULL,NULL,1773316800000000,NULL,'1:0 5:0 11:0 ',NULL,NULL,1773316800000000);
INSERT INTO "games" VALUES('frjNfJ9S884I8RKKuVaWMU','c5YUx17mUIksM5Qm9wtntu','partnership','medium',3000,'abxRD4AoWWbLOQu4MFtQhAQJd4d2z7JAHxepun-vzik','medium-2',NULL,NULL,'ranked',NULL,351,'0d 0mT:TC,TH,2H/J:JC,JD,2D 0x7C 1d 1xTH 2t 2mT:TC,TD,JK 2x6C 3d 3xJH 0t 0x6C 1d 1mJ:JC,JS,JK 1x6S 2d 2x6C 3d 3m9:9D,9H,9S 3x4S 0d 0x4D 1t4:4S,2C 1m4:4S 1m6:6C,6C,6S 1x5H 2d 2x6H 3d 3mJ:JH 3x7D 0d 0x5H 1d 1xKC 2tK:KD,2S 2m5:5D,5H,5H,5S 2m7:7C,7D,7S 2x6H 3d 3mQ:QC,QD,QS 3x7D 0t 0m7:7H 0mK:KH,KS 0x6H 1d 1mQ:QC 1xTS 2d 2x9C 3d 3m6:6D 3xAH 0d 0x3S 1d 1m6:6H 1xAC 2d 2xAD 3d 3m4:4H 3x8C 0d 0x8C 1d 1m6:6S,2C 1xAD 2d 2m5:5D 2x4D 3t 3m6:6H 3m8:8C,8C,8S 3m9:9C 3mA:AC,AD,AD,AH 3x3S 0d 0x4C 1t 1x3S 2d 2x8D 3d 3mA:AH 3xTS 0t 0x3S 1d 1m4:4C 1xKH 1d 1x5C 2d 2x7C 3d 3x4S 0d 0m5:5D,5H,2D/Q:QD,QH,2H 0x4H 1t4:4C,4S,JK 1m4:4C,4S 1x5C 2d 2m5:5D 2m9:9C,9H,9S 2mQ:QC 2x7D 3d 3x3C 0d 0m9:9D 0x6D 1t6:6C,6S 1x3C 2d 2x6H 3d 3m4:2C 3mQ:QD,QS,QS 3x8H 0d 0x4H 1d 1x7C 2t7:7D,7H 2x3C 3d 3mK:KC,KH,KS 3xTC 0d 0x8C 1d 1mT:TC,TD,TS 1mK:KC,KS 1x7D 2t 2m8:8C,8H,8S 2x3C 3d 3mT:TD 3xJC 0d 0m8:8S 0mQ:QC 0xTS 1t 1x3C 2d 2mQ:2D,JK 2x6H 3d 3mA:AD,AD,2C 3xJH 2d 2x3C 3d 3x5S 0d 0mK:KD,KH,KH,JK 0mK:2H 0x4C 1d 1x4H 2d 2m8:8C,8D,8H,8S 2x3S 3d 3x6S 0d 0m8:8D 0x5D 1d 1x6C 2d 2x5H 3d 3x7D 0d 0x6D 1d 1x7C 2t7:7C,2D 2m8:2H,JK 2m4:4C,4H,4H 2m5:5D,5H,5S 2m6:6C,6D,6S 2m7:7D 2x3C 3d 3mQ:QD,QD,QS/A:AC,AD,2C 3x9S 0d 0m6:6H 0x9C 1d 1mQ:QC 1mA:AS 1x4D 2t 2m9:9C,9C,9D,9S 2x3C 3d 3xJD 0d 0m9:9S 0xJH 1d 1x8H 2d 2x3S 3d 3mA:AC 3xJS 0d 0m4:2S 0xJS 1tJ:JD,2S 1mJ:JD,JH,JS 1x3C 2d 2xTS 3d 3x6H 0t 0x3C 1d 1x3S 2d 2m5:5S 2xQC 3t 3x3C 0d 0xTS 1d 1mK:KC,KS,KS 1x8H 2d 2xAS 3t 3mK:KC,KD 3x3C 0d 0m6:6S 0xJH 1t 1x3C 2d 2m4:4D,2C 3d 3x6S 0d 0x3C 1d 1x4H 2d 2x4S 3t4:4C,4D,2S/9:9D,9H,JK 3m4:4H 3m9:9S 3x3C 0d 0x4D 1d 1m9:9S 1x5S 2d 2x7C 3d 3x3S 0d 0x6C 1t6:6D,6H 1m4:4D,2C 1x3C 2d 2xTH 3d 3m6:6S 3x5C 0d 0x3C 1d 1x3S 2d 2x5C 3d 3x5H 0d 0x5H 1d 1mJ:JC,JD,JS 1x5S 2d 2xQH 3d 3x7C 0d 0x7D 1t7:7C,7S 1m5:5C,5C,5H,5H,5S 1m7:7C 1mQ:QH,QS,QS 1x3C 2d 2m8:8S,8S,2C/A:AC,AH,2H 2xKH 3d 3m7:7H 3mQ:QC 3xTD 0tT:TC,TS 0m7:7D,7S,2S 0m8:8D,8H 0mT:TS 0mA:AC 0x3C 1d 1mQ:QH 1x3C 2d 2xKS 3d 3m9:9D 3xKC 0d 0mA:AS 0xJD 1t 1x3C 2d 2m7:7H 2xQD 3d 3m9:JK 3xKD 0d 0m7:2D 0xJH 1t 1mQ:QD 1mK:KC,KD,KS 1x3C 2d 2mA:AH 2x9C 3d 3mJ:JC 3xTH ',NULL,'finished',4,3080,3715,1,3080,1773316800000000,1773316800000000,NULL,NULL,NULL,1773316800000000);
INSERT INTO "games" VALUES('S8hWrwIROIOFAajqjQ3np6','ibi0jtWKZgqHqlLxoC7UIT','partnership','medium',3000,'abxRD4AoWWbLOQu4MFtQhAQJd4d2z7JAHxepun-vzik','medium-2',NULL,NULL,'playing',NULL,32,'0d 0mT:TC,TH,2H/J:JC,JD,2D 0x7C 1d 1xTH 2t 2mT:TC,TD,JK 2x6C 3d 3xJH 0t 0x6C 1d 1mJ:JC,JS,JK 1x6S 2d 2x6C 3d 3m9:9D,9H,9S 3x4S 0d 0x4D 1t4:4S,2C 1m4:4S 1m6:6C,6C,6S 1x5H 2d 2x6H 3d 3mJ:JH 3x7D 0d ','{"format":1,"version":32,"scoresheet":[],"turn":0,"phase":"play","hands":["5H 7H 8C 9D KH KS","QC KC KH AD 2C","5D 5S 7C 7S 9C QH KD AD 2S","7D 8C 8S QC QD KS AH"],"sides":[[0,50,[["T","TC TC TD TH TH 2H JK",2],["J","JC JD JH 2D",1]],"3D"],[0,50,[["4","4D 4S 4S 2C",1],["6","6C 6C 6S",0],["9","9D 9H 9S",0],["J","JC JH JS JK",1]],""]],"pile":"5H 6H 7D","stock":"AC QS TS 4D 6D 3S 6H QH 4H 9H 6S 5D 4C 8D AH 4C TD 3S QD 3H 8H JS 9S JD QS 3H 3D 8H AS 9C 4H 3C 6D KD AC 8D 8S 5C AS 5S TS 7S 7C KC 3C 5C 2D 2S JK JK 2H 7H","known":["","","7C AD",""],"discards":["7C 6C 4D","TH 6S 5H","6C 6C 6H","JH 4S 7D"],"taken":[2,5,3,0],"exposed":[true,true,true,true],"new_melds":""}','active',1,0,0,NULL,NULL,1773316800000000,NULL,NULL,NULL,NULL,1773316800000000);
INSERT INTO "games" VALUES('MYuRL5j25RPrnYtKGkQvCb','ibi0jtWKZgqHqlLxoC7UIT','partnership','medium',5000,'both-ask-1','medium-2',NULL,NULL,NULL,NULL,380,'house 0d 0m8:8C,8D,8H/J:JC,JD,JH,JH 0m8:JK 0m8:JK 0x4C 1d 1x3C 2d 2m8:8S 2x4C 3d 3x3C 0d 0x5S 1d 1x3S 2d 2x4S 3d 3x3S 0d 0xTH 1d 1x7C 2d 2xQC 3d 3x5D 0d 0xQS 1d 1m6:6D,6H,6S,2C/7:7D,7H,7S 1xQD 2tQ:QS,2C 2m4:4C,4C,4S 2mQ:QC,QH,QS 2x3C 3d 3m7:7C,7S 3x4H 0t 0x3C 1d 1x9H 2d 2x3C 3d 3xKD 0tK:KC,KH 0x3C 1d 1xKD 2d 2mK:KC,KS,2S,JK 2m8:2H 2x3S 3d 3x8C 0t 0m3:3C,3C,3S/K:KD 0x9H 1d 1x3S 2d 2x4H 3d 3x4D 0d 0x5C 1d 1x4D 2d 2x6D 3d 3x3S 0d 0x7H 1d 1x5D 2d 2x6H 3d 3mJ:JD,JD,JS 3mQ:QC,QC,QD 3x5D 0d 0x7S 1t7:7C,JK 1m4:4D,4D,4H,4S 1m5:5C,5D,5D,5S 1m7:7H 1mJ:JC 1x3S 2d 2m8:8C,8D,2S,2S 2xKH 3d 3x6C 0d 0m8:8H 0mT:TH,TH,2D 0mQ:QD,QH,QS 0x9C 1d 1m5:5H 1x3S 2d 2mT:TC 2x3C 3d 3m5:2H,JK 3m7:7H 3x6D 0d 0x5C 1d 1m4:4C 1x6D 2d 2x9C 3d 3x9H 0d 0x9D 1d 1x6C 2d 2x9H 3d 3m5:5H 3x9S 0d 0xJC 1t 1m5:5C 1m6:6C,6C,6D,6D,6H 1m9:9C,9C,9D,9H,9H,9S 1x3C 2d 2mQ:QH,2C,2C,2D 2xKS 3d 3xAS 0tA:AH,AH 0x3C 1d 1m9:JK 1m7:7D 1x3S 2d 2xJH 3t 3x3C 0d 0x3C 1d 1mJ:JH 1x3S 2d 2x4S 3t 3m3:3C,3C,3S,3S 3xTS 2d 2x3C 3d 3x5H 0d 0x4C 1d 1x5S 2d 2m8:8C,8H,JK/T:TC,TH,TS 2x7H 3t7:7D,7D,2S/9:9H,9H,JK 3m7:7C 3x3C 0d 0m5:5C,5C,5D 0m8:8D 0mT:TH 0mQ:QS,QS,2D 0x4D 1d 1x3C 2d 2x9D 3d 3x3S 0d 0m8:8S 0xJH 1d 1m9:9D 1x4H 2d 2m8:2S,JK 2xKS 3tK:KH,2C 3m4:4C,4D,4H 3m9:9D 3x3C 0d 0xKH 1d 1m9:2H,JK 1m4:4S 1mK:KD 1x8S 2t 2x3C 3d 3m5:5D,5H,5S 3x3C 0d 0xJS 1d 1mK:KC 1xQH 2t 2x3C 3d 3m6:6C,6D,6S 3x3S 0d 0xKD 1t 1m6:6C,6S 1x3C 2d 2x3C 3d 3m7:7S 3xAH 0tA:AD,AS 0x3C 1d 1m6:6D 1x3S 2d 2mA:AD 2x9C 3d 3xJH 0d 0x3C 1d 1xJD 2tJ:JS,2C 2mJ:JH 2x3C 3d 3x8C 0tJ:JS 0x3C 3d 3x3S 0d 0m4:4D,4D,2D/9:9C,9S,JK 0x5S 1d 1mJ:JC,JH,2H/A:AD,AH,AS 1x9H 2t 2m4:4H,4S 2m9:9C,9S 2x3S 3d 3mT:TC,TD,TS 3mJ:JD 3x7H 0d 0xTH 1t 1x3S 2d 2xAH 3d 3m8:8D,8H,8H 3x5D 0d 0x3S 1d 1x7H 2t7:7C,7S 2x3S 3d 3x5S 0d 0xJD 1t 1x3S 2d 2m7:7C 2x3S 3d 3mJ:JS 3xKC 0tK:KD,KS 0x3S 1d 1mJ:2D 1mK:KC,KH,KS 1xQH 2d 2m9:2S 2m6:6C,6C,6H 2x8C 3t 3mQ:QC,QH,QH 3x3S 0d 0m4:4S 0x3S 1d 1mK:KD 1x7S 2t 2m4:2S 2x3S 3d 3x4H 0t 0x3S 1d 1mJ:JC 1x5C 2d 2m5:5D,5H,5S 2x3S 3d 3mQ:QD 3x7D 0t6:6C,6S,JK/A:AC,AS,AS 0x4S 1d 1x3S 2d 2mQ:QC,QH,QS 2x7C 3t7:7D,7S/K:KC,KH,KS/A:AD,AH,JK 3x3S 0d 0m6:6H 0x5D 1d 1mA:AD 1xQS 2d 2x3C 3d 3m7:7H 3x4S 0d 0x4D 1t4:4C,2H 1m4:4S 1x3C 2d 2m9:9H,9S,9S 2x3S 3d 3xQD 0t 0m9:9C 0x3C 1d 1x3S 2d 2m5:5C,5C,5S 2xTS 3d 3x8S 0d 0m9:9H 0x3S 1d 1x3C 2d 2a ','{"format":"house 1","version":380,"scoresheet":[[1,61,0,false,[[445,600,200,100,-75,1270,1270],[60,0,0,0,-155,-95,-95]]],[2,163,3,false,[[280,300,0,0,-40,540,1810],[465,1100,200,100,-90,1775,1680]]],[3,255,0,false,[[425,300,300,100,-55,1070,2880],[340,300,0,0,-40,600,2280]]],[4,333,3,false,[[275,600,200,0,-80,995,3875],[320,300,100,100,-5,815,3095]]]],"turn":0,"phase":"answer","hands":["8D KS","5D 5H 6C 6D 9D TC TH JS QC QS JK","JH 2H 2S","6H 9C TS"],"sides":[[3875,120,[["5","5C 5C 5S",0],["6","6C 6H 6S JK",1],["9","9C 9H 9H 9S 9S",0],["Q","QC QD QH QS",0],["A","AC AH AS AS",0]],"3D"],[3095,120,[["4","4C 4D 4S 2H",1],["7","7C 7D 7H 7S",0],["K","KC KH KS",0],["A","AD AD AH JK",1]],"3H"]],"pile":"3C 3S TS 8S 3S 3C","stock":"2C KD 7D 4D 2S 4S 4H JD 3H 5H TH JC 2D 8D KC 3D 8H QD 4H 7S 8C JH 7C TD 8S JS 8H 2D 6D JD 9D 5S AC KH 4C 5D TD 8C 2C 6S JK JC KD 7H QH TC","known":["","5D QS","",""],"discards":["4S 5D 4D 3C 3S","3S QS 3C 3S 3C","7C 3C 3S TS","3S 4S QD 8S"],"taken":[4,6,0,3],"exposed":[true,true,true,true],"new_melds":"","may_ask":false,"said":null,"told_no":[]}','active',5,3875,3095,NULL,NULL,1773316800000000,NULL,NULL,'{"ask_partner":true}',NULL,1773316800000000);
INSERT INTO "games" VALUES('UP0TZW7xIFc3XcwjwwGIwf','c5YUx17mUIksM5Qm9wtntu','partnership','easy',500,'LoNHOOa3bb83wQ9ifx77fQdUrWN46K_knN_QEtt9xaE','easy-1',NULL,NULL,'ranked',NULL,83,'house 0tA:AC,AS 0m8:8C,8D,JK 0x5S 1d 1mT:TC,TD,2D,2S 1mT:2C 1xJS 2d 2m8:8H 2m9:9C,9D,9D,9H 2mA:AH 2x3C 3d 3mJ:JC,JH,JK 3mJ:2S 3mJ:2H 3x3C 0d 0m9:9S 0x4C 1d 1x3S 2d 2mA:AD 2x5H 3d 3x4C 0d 0x5S 1d 1x3S 2d 2x5H 3d 3x5D 0d 0mK:KC,KD,KS 0xTH 1t 1m5:5C,5D,5H,5H,5S,5S 1mJ:JS 1x3C 2d 2mK:KH 2x6D 3d 3x6D 0d 0xJH 1t 1m6:6C,6D,6D 1x3C 2d 2xJC 3t 3xKD 0t 0xQC 1d 1mJ:JD 1x3C 2d 2x6S 3t 3mQ:QC,QD,QS 3x3C 0d 0xQD 1t 1x8S 2d 2mA:2D,JK 2x7D 3t7:7D,7S 3x9S 0t 0xQH 1t 1m7:7C,7H 1x3C 2d 2mT:TH,TS,TS 2x7H ',NULL,'finished',1,880,670,0,1880,1773316880000000,1773316880000000,'2:0 19:0 28:0 37:0 48:0 57:0 67:0 76:0 ','{"hand_size":13}','2026-03-13T14:01:20 cup 1',1773316880000000);
INSERT INTO "games" VALUES('A1yrVepioRuMRH7pmqKcw7','ibi0jtWKZgqHqlLxoC7UIT','partnership','easy',500,'LoNHOOa3bb83wQ9ifx77fQdUrWN46K_knN_QEtt9xaE','easy-1',NULL,NULL,'playing',NULL,2,'house 0tA:AC,AS 0m8:8C,8D,JK ','{"format":"house 1","version":2,"scoresheet":[],"turn":0,"phase":"play","hands":["5S 9S TH JH QH QS KD KS","3S 3S 5C 6C 7C 7H 8S TC TD JS 2C 2D 2S","3C 5H 5H 6D 8H 9C 9D 9D 9H TS JC KH JK","3C 4C 5D 6D 7S 8H 9C JC JH QD KD 2H JK"],"sides":[[0,50,[["8","8C 8D JK",1],["A","AC AD AS",0]],"3D"],[0,50,[],"3H"]],"pile":"","stock":"KC AH 2S 4C AC AD QS 5S 9H 7H 9S KC TS 7D QC 6S JD 7D QD 2D TH 4H TC 4S QC 7S 7C 5D TD 6H 4D 8D KH 3D AS 6C 4H AH 4D 2C 6S 8S JS 6H 2H QH 3H JD 5C 8C JK 4S KS","known":["","","",""],"discards":["","","",""],"taken":[1,0,0,0],"exposed":[false,false,false,false],"new_melds":"A8"}','active',1,0,0,NULL,NULL,1773316880000000,NULL,'','{"hand_size":13}','2026-03-13T14:01:20 cup 1',1773316880000000);
CREATE TABLE identities (
	issuer TEXT NOT NULL, 
	subject TEXT NOT NULL, 
	player_id TEXT NOT NULL, 
	created_at BIGINT NOT NULL, 
	PRIMARY KEY (issuer, subject), 
	FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "identities" VALUES('operator','account-1','dljEAzs6mkqHjmVyZgMCfD',1773316880000000);
CREATE TABLE imported_streaks (
	player_id TEXT NOT NULL, 
	current INTEGER NOT NULL, 
	longest INTEGER NOT NULL, 
	last_played DATE, 
	PRIMARY KEY (player_id), 
	FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "imported_streaks" VALUES('dljEAzs6mkqHjmVyZgMCfD',120,120,'2026-03-11');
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
INSERT INTO "league_members" VALUES('hzzwdp9k1MnB0Am0ukLcSy',2,'c5YUx17mUIksM5Qm9wtntu',1773316800000000,NULL);
INSERT INTO "league_members" VALUES('hzzwdp9k1MnB0Am0ukLcSy',1,'ibi0jtWKZgqHqlLxoC7UIT',1773316800000000,NULL);
CREATE TABLE leagues (
	id TEXT NOT NULL, 
	name TEXT NOT NULL, 
	invite_code TEXT NOT NULL, 
	created_at BIGINT NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "leagues" VALUES('hzzwdp9k1MnB0Am0ukLcSy','The Friday Club','RQ9PFXAQRMAPXMR',1773316800000000);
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
INSERT INTO "operator_keys" VALUES('65a8d349','085c9c60fc390fc4ed044ab8be30ed635ee3af2c0bba12b2c408660a95936b64','read moderate tokens contests sandbox',1773316880000000);
CREATE TABLE players (
	id TEXT NOT NULL, 
	name TEXT NOT NULL, 
	banned BOOLEAN NOT NULL, 
	created_at BIGINT NOT NULL, 
	PRIMARY KEY (id)
)
 WITHOUT ROWID

;
INSERT INTO "players" VALUES('c5YUx17mUIksM5Qm9wtntu','Zoë 🂡',0,1773230400000000);
INSERT INTO "players" VALUES('dljEAzs6mkqHjmVyZgMCfD','Happy Toucan',0,1773316880000000);
INSERT INTO "players" VALUES('ibi0jtWKZgqHqlLxoC7UIT','Ana',0,1773230400000000);
CREATE TABLE recovery_codes (
	player_id TEXT NOT NULL, 
	hash TEXT NOT NULL, 
	created_at BIGINT NOT NULL, 
	PRIMARY KEY (player_id), 
	FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "recovery_codes" VALUES('ibi0jtWKZgqHqlLxoC7UIT','ddb698cb2a1111e969473edcf268815cd0fa277dbdbc3a8d46115341b5039f46',1773316880000000);
CREATE TABLE reports (
	player_id TEXT NOT NULL, 
	reporter_id TEXT NOT NULL, 
	name TEXT NOT NULL, 
	created_at BIGINT NOT NULL, 
	PRIMARY KEY (player_id, reporter_id), 
	FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE, 
	FOREIGN KEY(reporter_id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "reports" VALUES('ibi0jtWKZgqHqlLxoC7UIT','c5YUx17mUIksM5Qm9wtntu','Ana',1773230400000000);
CREATE TABLE round_address_counts (
	round_id TEXT NOT NULL, 
	hash TEXT NOT NULL, 
	attempts INTEGER NOT NULL, 
	PRIMARY KEY (round_id, hash)
)
 WITHOUT ROWID

;
INSERT INTO "round_address_counts" VALUES('2026-03-13T14:01:20 cup 1','23c90eace7ec0322d4f4cd9642462e2b',2);
CREATE TABLE round_address_keys (
	round_id TEXT NOT NULL, 
	secret TEXT NOT NULL, 
	PRIMARY KEY (round_id)
);
INSERT INTO "round_address_keys" VALUES('2026-03-13T14:01:20 cup 1','0CVzhG2sFsxNqCwoNG3HRV9n26j-dYoJMboR-xkVOOk');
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
INSERT INTO "round_lines_of_play" VALUES('2026-03-13T14:01:20 cup 1','eQCdsSV4zugVRLQVR','UP0TZW7xIFc3XcwjwwGIwf','[1773316880000, [0, 0, 0, 0, 0, 0, 0, 0], 0]');
INSERT INTO "round_lines_of_play" VALUES('2026-03-13T14:01:20 cup 1','ogah61gmIt2swqwsw','UP0TZW7xIFc3XcwjwwGIwf','[1773316880000, [0, 0, 0, 0, 0, 0, 0, 0], 0]');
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
INSERT INTO "round_screenings" VALUES('A1yrVepioRuMRH7pmqKcw7','2026-03-13T14:01:20 cup 1',1,NULL,NULL,NULL);
INSERT INTO "round_screenings" VALUES('UP0TZW7xIFc3XcwjwwGIwf','2026-03-13T14:01:20 cup 1',0,'[{"code": "too_fast", "detail": "It played 8 turns in 0 s, which is faster than a person can.", "params": {"turns": 8, "seconds": 0}}]',1880,NULL);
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
INSERT INTO "rounds" VALUES('2026-03-13T14:01:20 cup 1','tournaments/cup/1','partnership','{"hand_size":13}','easy',500,'easy-1',0,1773316880000000,1773403280000000,'cup',1,'LoNHOOa3bb83wQ9ifx77fQdUrWN46K_knN_QEtt9xaE',1773410480000000,0,NULL);
CREATE TABLE sandbox (
	id INTEGER NOT NULL, 
	seconds_ahead BIGINT NOT NULL, 
	retry_key TEXT, 
	PRIMARY KEY (id)
);
CREATE TABLE score_counts (
	board TEXT NOT NULL, 
	tier INTEGER NOT NULL, 
	band INTEGER NOT NULL, 
	players INTEGER NOT NULL, 
	PRIMARY KEY (board, tier, band)
)
 WITHOUT ROWID

;
INSERT INTO "score_counts" VALUES('2026-03',0,422,1);
INSERT INTO "score_counts" VALUES('2026-03',0,635,1);
INSERT INTO "score_counts" VALUES('2026-03',1,6,1);
INSERT INTO "score_counts" VALUES('2026-03',1,9,1);
INSERT INTO "score_counts" VALUES('2026-03',2,0,2);
INSERT INTO "score_counts" VALUES('2026-03-11',0,422,1);
INSERT INTO "score_counts" VALUES('2026-03-11',0,635,1);
INSERT INTO "score_counts" VALUES('2026-03-11',1,6,1);
INSERT INTO "score_counts" VALUES('2026-03-11',1,9,1);
INSERT INTO "score_counts" VALUES('2026-03-11',2,0,2);
INSERT INTO "score_counts" VALUES('2026-W11',0,422,1);
INSERT INTO "score_counts" VALUES('2026-W11',0,635,1);
INSERT INTO "score_counts" VALUES('2026-W11',1,6,1);
INSERT INTO "score_counts" VALUES('2026-W11',1,9,1);
INSERT INTO "score_counts" VALUES('2026-W11',2,0,2);
INSERT INTO "score_counts" VALUES('all-time',0,422,1);
INSERT INTO "score_counts" VALUES('all-time',0,635,1);
INSERT INTO "score_counts" VALUES('all-time',1,6,1);
INSERT INTO "score_counts" VALUES('all-time',1,9,1);
INSERT INTO "score_counts" VALUES('all-time',2,0,2);
INSERT INTO "score_counts" VALUES('tournaments/cup/1',0,376,1);
INSERT INTO "score_counts" VALUES('tournaments/cup/1',1,5,1);
INSERT INTO "score_counts" VALUES('tournaments/cup/1',2,0,1);
INSERT INTO "score_counts" VALUES('tournaments/cup/all-time',0,376,1);
INSERT INTO "score_counts" VALUES('tournaments/cup/all-time',1,5,1);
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
INSERT INTO "screenings" VALUES('BzVmFDO4dZlySlplmfaBC0','2026-03-11',0,'[{"code": "too_fast", "detail": "It played 50 turns in 0 s, which is faster than a person can.", "params": {"turns": 50, "seconds": 0}}]',2110,NULL);
INSERT INTO "screenings" VALUES('UjOdA3Mx6g7pGWlDZuX4SB','2026-03-11',1,'[{"code": "too_fast", "detail": "It played 41 turns in 0 s, which is faster than a person can.", "params": {"turns": 41, "seconds": 0}}]',3175,NULL);
INSERT INTO "screenings" VALUES('XL4eFBKbUn60ElkNaoXkZB','2026-03-12',0,NULL,NULL,NULL);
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
INSERT INTO "table_seats" VALUES('r6HlSrWj0XEJYjNar4rXln','c5YUx17mUIksM5Qm9wtntu',0,0,1,1773316800000000,NULL);
INSERT INTO "table_seats" VALUES('r6HlSrWj0XEJYjNar4rXln','ibi0jtWKZgqHqlLxoC7UIT',2,1,0,1773316800000000,NULL);
CREATE TABLE table_totals (
	player_id TEXT NOT NULL, 
	played INTEGER NOT NULL, 
	won INTEGER NOT NULL, played_at BIGINT, 
	PRIMARY KEY (player_id), 
	FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "table_totals" VALUES('c5YUx17mUIksM5Qm9wtntu',0,0,NULL);
INSERT INTO "table_totals" VALUES('ibi0jtWKZgqHqlLxoC7UIT',0,0,NULL);
CREATE TABLE tokens (
	hash TEXT NOT NULL, 
	player_id TEXT NOT NULL, 
	created_at BIGINT NOT NULL, 
	PRIMARY KEY (hash), 
	FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
)
 WITHOUT ROWID

;
INSERT INTO "tokens" VALUES('1ad6b9d674aaab225332f166cc8ac6a1b8ac042f144e3ffcb2d3eec4167ad38c','c5YUx17mUIksM5Qm9wtntu',1773230400000000);
INSERT INTO "tokens" VALUES('a1dde8f386b458e7f49d0069dbdd13fabfa390f9f2dd81e56cee628f868b7207','ibi0jtWKZgqHqlLxoC7UIT',1773230400000000);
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
CREATE UNIQUE INDEX challenges_by_invite ON challenges (invite_code);
CREATE INDEX challenges_to_close ON challenges (closed, closes_at);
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
CREATE INDEX tables_by_rematch ON card_tables (rematch_id) WHERE rematch_id IS NOT NULL;
CREATE INDEX tables_by_deadline ON card_tables (deadline) WHERE deadline IS NOT NULL;
CREATE UNIQUE INDEX tables_by_game ON card_tables (game_id);
CREATE UNIQUE INDEX tables_by_invite ON card_tables (invite_code);
CREATE INDEX seats_by_player ON table_seats (player_id);
CREATE UNIQUE INDEX one_attempt_a_round ON games (player_id, round_id) WHERE round_id IS NOT NULL;
CREATE INDEX round_results ON games (round_id, score) WHERE score IS NOT NULL AND round_id IS NOT NULL;
CREATE INDEX tournaments_by_age ON tournaments (created_at, id);
CREATE UNIQUE INDEX rounds_by_board ON rounds (board);
CREATE INDEX rounds_to_close ON rounds (closed, closes_at);
CREATE INDEX rounds_in_order ON rounds (tournament_id, number);
CREATE INDEX round_flagged ON round_screenings (round_id, score) WHERE flags IS NOT NULL;
CREATE INDEX round_undecided ON round_screenings (round_id, score) WHERE flags IS NOT NULL AND verdict IS NULL;
CREATE INDEX round_lines_by_game ON round_lines_of_play (game_id);
CREATE INDEX action_notes_by_player ON action_notes (player_id);
CREATE INDEX leagues_by_age ON leagues (created_at, id);
CREATE INDEX boards_to_close ON boards (final, closes_at);
COMMIT;
