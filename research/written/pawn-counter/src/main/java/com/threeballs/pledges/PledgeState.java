package com.threeballs.pledges;

public enum PledgeState {

    ACTIVE,
    REDEEMED,
    FORFEITED,
    AUCTIONED,
    SEIZED
}
