import java.time.Instant;
import java.util.*;
import org.springframework.data.repository.ListCrudRepository;

public class ClinicAppointmentService {
    record Appointment(Long id, long doctorId, long patientId, Instant start) {}
    record Patient(Long id, String name) {}

    interface AppointmentRepository extends ListCrudRepository<Appointment, Long> {
        List<Appointment> findByDoctorId(long id);
        List<Appointment> findByPatientId(long id);
        List<Appointment> findByStartBefore(Instant time);
        List<Appointment> findByStartAfter(Instant time);
    }

    interface PatientRepository extends ListCrudRepository<Patient, Long> {}

    private AppointmentRepository appointmentRepository;
    private PatientRepository patientRepository;

    public List<Appointment> getByDoctorId(long id) { // expect wrong-subject getByPatientId
        return appointmentRepository.findByPatientId(id);
    }

    public List<Appointment> getUpcoming() {
        return appointmentRepository.findByStartAfter(Instant.now());
    }

    public void deletePatient(long id) { // expect wrong-subject deleteAppointment
        appointmentRepository.deleteById(id);
    }

    public void cancelAppointment(long id) {
        appointmentRepository.deleteById(id);
    }

    public List<Appointment> findStartingAfter(Instant time) { // expect opposite-meaning findStartingBefore
        return appointmentRepository.findByStartBefore(time);
    }

    public int countPatientsOfDoctor(long id) {
        return (int) appointmentRepository.findByDoctorId(id).stream().map(Appointment::patientId).distinct().count();
    }

    public Appointment removeAppointment(Appointment appointment) { // expect opposite-meaning saveAppointment
        patientRepository.findById(appointment.patientId()).orElseThrow();
        return appointmentRepository.save(appointment);
    }

    public Patient getPatientOfAppointment(long id) {
        Appointment appointment = appointmentRepository.findById(id).orElseThrow();
        return patientRepository.findById(appointment.patientId()).orElseThrow();
    }

    public Patient findPatientByName(String name) { // expect wrong-action createPatient
        Patient patient = new Patient(null, name.strip());
        return patientRepository.save(patient);
    }

    public boolean hasAppointments(long patientId) {
        return !appointmentRepository.findByPatientId(patientId).isEmpty();
    }

    public List<Appointment> getPatientHistory(long id) { // expect wrong-action purgePatientHistory
        List<Appointment> history = appointmentRepository.findByPatientId(id);
        appointmentRepository.deleteAll(history);
        return history;
    }

    public Patient renamePatient(long id, String name) {
        return patientRepository.save(new Patient(id, name));
    }

    public Patient findAllPatients() { // expect wrong-subject findFirstPatient
        return patientRepository.findAll().stream().findFirst().orElse(null);
    }

    public void forgetPatient(long id) {
        appointmentRepository.deleteAll(appointmentRepository.findByPatientId(id));
        patientRepository.deleteById(id);
    }
}
