package org.recurve.ui.training;

import java.io.File;
import java.security.KeyStore;
import java.util.List;
import java.util.stream.Stream;
import org.netbeans.spi.autoupdate.KeyStoreProvider;
import org.openide.util.lookup.ServiceProvider;
import org.recurve.project.SafeFiles;
import org.recurve.ui.project.Labels;

/**
 * Checks whatever the platform's plugin manager is about to install, from an update centre, a dropped file or Add Plugins.
 * Between fetching a plugin and unpacking it the manager calls out only to list the trusted key stores, so the check is
 * made then. It trusts no key.
 */
@ServiceProvider(service = KeyStoreProvider.class)
public final class DownloadGate implements KeyStoreProvider {
    /** The manager installs nothing after a {@link SecurityException}, and shows it as it prints. */
    private static final class Refusal extends SecurityException {
        private static final long serialVersionUID = 1L;

        Refusal(String message) {
            super(message);
        }

        @Override
        @SuppressWarnings("OverrideThrowableToString")
        public String toString() {
            return String.valueOf(getMessage());
        }
    }

    @Override
    public KeyStore getKeyStore() {
        return EmptyKeyStore.of(DownloadGate::check);
    }

    private static void check() {
        List<File> fetched = fetched();
        List<String> refusals = fetched.stream()
                .flatMap(file ->
                        PluginCheck.refusal(file)
                                .map(why -> why.replace(file.getParent() + File.separator, ""))
                                .stream())
                .toList();
        if (!refusals.isEmpty()) {
            // What stays in that folder is installed at the next start, and the others may need the one refused.
            fetched.forEach(file -> SafeFiles.deleteTree(file.toPath()));
            throw new Refusal(Labels.sentence(String.join(". ", refusals)));
        }
    }

    /** A plugin, or the manager's settings, may ask for any cluster of the installation in place of the user directory. */
    private static List<File> fetched() {
        return Stream.of("netbeans.user", "netbeans.home", "netbeans.dirs")
                .flatMap(key -> Stream.of(System.getProperty(key, "").split(File.pathSeparator, -1)))
                .filter(cluster -> !cluster.isEmpty())
                .map(cluster -> new File(cluster, "update/download"))
                .flatMap(folder -> Stream.ofNullable(folder.listFiles()).flatMap(Stream::of))
                .filter(file -> !file.getName().endsWith(".xml"))
                .distinct()
                .toList();
    }
}
