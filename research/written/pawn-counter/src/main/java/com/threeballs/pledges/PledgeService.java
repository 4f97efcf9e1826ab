package com.threeballs.pledges;

import java.time.LocalDate;
import java.util.List;
import lombok.RequiredArgsConstructor;

@RequiredArgsConstructor
public class PledgeService {

    private final PledgeRepository repository;

    public void redeem(Pledge pledge) { // expect wrong-subject forfeit
        if (pledge.getState() != PledgeState.ACTIVE) {
            throw new IllegalStateException("Pledge is closed");
        }
        pledge.setState(PledgeState.FORFEITED);
        repository.save(pledge);
    }

    public int countForClerk(String id) { // expect wrong-subject countForCustomer
        return repository.findByCustomer(id).size();
    }

    public void restoreAll(List<Pledge> pledges) { // expect wrong-subject archiveAll
        pledges.forEach(repository::archive);
    }

    public void changeDueDate(Pledge pledge, LocalDate date) { // expect wrong-subject changeIssueDate
        pledge.setIssueDate(date);
        repository.save(pledge);
    }

    public List<Pledge> loansOfBorrower(String id) {
        return repository.findByCustomer(id);
    }

    public void confiscate(Pledge pledge) {
        pledge.setState(PledgeState.SEIZED);
        repository.save(pledge);
    }

    public List<Pledge> auctionCandidates() {
        return repository.findAll().stream()
                .filter(p -> p.getState() == PledgeState.FORFEITED)
                .toList();
    }

    public void persist(Pledge pledge) {
        repository.save(pledge);
    }
}
